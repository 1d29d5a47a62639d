package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Curve;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The types of a data table's cells. */
class ColumnsTest extends InFolder {
    private List<Object> column(String... cells) {
        Stream<String> rows = IntStream.range(0, cells.length).mapToObj(i -> "row" + i + ";" + cells[i]);
        return csv(Stream.concat(Stream.of("Name;Value"), rows).toArray(String[]::new)).table().values().stream()
                .map(row -> row.getOrDefault("Value", "left out"))
                .toList();
    }

    @Test
    void aColumnHasOneType() {
        assertThat(column("A07", "007", "1E5", "true", "")).containsExactly("A07", "007", "1E5", "true", "");
        assertThat(column("1.10", "1.2.1")).containsExactly("1.10", "1.2.1");
        assertThat(column("1.10", "1.200.300")).containsExactly("1.10", "1.200.300");
        assertThat(column("1", "TRUE")).containsExactly("1", "TRUE");
        assertThat(column("1", "1e999")).containsExactly("1", "1e999");
        assertThat(column("7", "1E5", "", "0", "0,5", "-0,25")).containsExactly(7.0, 1e5, "left out", 0.0, 0.5, -0.25);
        assertThat(column("", "")).containsExactly("left out", "left out");
    }

    @ParameterizedTest
    @ValueSource(strings = {"007", "00", "-01", "01,5", "1234567890123456"})
    void aLeadingZeroOrSixteenDigitsMeanText(String code) {
        assertThat(column("12", code)).containsExactly("12", code);
    }

    @Test
    void onlyColumnsOfNumbersSayWhatTheirMarksMean() {
        assertThat(csv("Name,Levels,Gold,Speed", "wolf,\"1,2\",\"1,250\",0.5", "yeti,\"1,2,3\",3,1")
                        .table()
                        .get("wolf"))
                .isEqualTo(Map.of("Levels", "1,2", "Gold", 1250.0, "Speed", 0.5));
        assertThat(mistakes(() -> csv("Name,Levels,Gold", "wolf,\"1,2\",\"1,250\"", "yeti,\"1,2,3\",3")
                        .table()))
                .singleElement()
                .asString()
                .contains("'1,250' is ambiguous");
        assertThat(column("1.250", "0,5", "none")).containsExactly("1.250", "0,5", "none");
    }

    @Test
    void jsonKeepsItsOwnTypes() {
        assertThat(file("t.json", """
                        [{"Name": "bond", "Code": "007", "Id": "1E5", "Spy": "true", "Note": "#N/A", "Hp": 5, "No": null},
                         {"Name": "m", "Code": 7, "Id": null, "Spy": false, "Hp": null}]
                        """).table())
                .isEqualTo(Map.of(
                        "bond", Map.of("Code", "007", "Id", "1E5", "Spy", "true", "Note", "#N/A", "Hp", 5.0),
                        "m", Map.of("Code", 7.0, "Id", "", "Spy", false)));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "True False", "WAHR FALSCH", "Wahr Falsch", "VRAI FAUX", "VERDADERO FALSO", "VERDADEIRO FALSO",
                "VERO FALSO", "WAAR ONWAAR", "SAND FALSK", "PRAWDA FAŁSZ", "DOĞRU YANLIŞ", "ИСТИНА ЛОЖЬ"
            })
    void booleansAreReadInTheCommonLanguages(String pair) {
        assertThat(column(pair.split(" "))).containsExactly(true, false);
    }

    @Test
    void wordsThatOnlyLookSpecialStayText() {
        assertThat(column("Sand", "SAND")).containsExactly("Sand", "SAND");
        assertThat(column("#FF0000", "#WIN!", "#NAME", "#1", "Err:1"))
                .containsExactly("#FF0000", "#WIN!", "#NAME", "#1", "Err:1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "#VALUE!",
                "#N/A",
                "#SPILL!",
                "#ERROR!",
                "#WERT!",
                "#NV",
                "#BEZUG!",
                "#VALEUR!",
                "#NOM ?",
                "#¡VALOR!",
                "#¿NOMBRE?",
                "#N/D",
                "#RIF!",
                "#WAARDE!",
                "#ЗНАЧ!",
                "#Н/Д",
                "Err:502",
                "Fehler:508"
            })
    void aFailedFormulaIsAMistake(String failure) {
        assertThat(mistakes(() -> column("5", failure)))
                .containsExactly("t.csv:3:6  '" + failure + "' is what a spreadsheet writes when a formula fails.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"12.5%", "$6.00", "6 €"})
    void aFormattedNumberComesWithAdvice(String cell) {
        assertThat(mistakes(() -> csv("Name,Price", "corn," + cell).dataTable().number("corn", "Price"))
                        .get(0))
                .contains("Format such cells as plain numbers");
        assertThat(mistakes(() -> csv("---,1", "corn," + cell).curves(Curve.Interpolation.LINEAR))
                        .get(0))
                .contains("Format such cells as plain numbers");
    }

    @Test
    void askingForANumberNamesTheCellThatMadeItsColumnText() {
        DataTable table = csv("Name,Health,Speed", "yeti,5,2", "wolf,1O0,7").dataTable();

        assertThat(table.number("wolf", "Speed")).isEqualTo(7);
        assertThat(mistakes(() -> table.number("yeti", "Health")))
                .containsExactly("The row 'yeti' of 't.csv' has '5' as its 'Health', not a number."
                        + " The column 'Health' is text because of '1O0' in the row 'wolf', at t.csv:3.");
        assertThat(mistakes(() -> table.number("yeti", "Sped")).get(0)).endsWith("Did you mean 'Speed'?");
        assertThat(mistakes(() -> table.number("yety", "Speed")).get(0)).endsWith("Did you mean 'yeti'?");
    }
}
