package dev.cantrip.data;

import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static dev.cantrip.attribute.Curve.Interpolation.STEP;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TablesTest extends InFolder {
    @ParameterizedTest
    @ValueSource(strings = {"---", "Name", "Whatever you like", ""})
    void aCurveTableHasUnevenAndMissingKeys(String corner) {
        UnrealFile file = csv(corner + ",0,0.5,4", "Full,1,2,9", "Gap,0,,8", "One,,7,");
        Map<String, Curve> curves = file.curves(LINEAR);
        assertThat(curves.keySet()).containsExactly("Full", "Gap", "One");
        assertThat(curves.values()).map(curve -> curve.at(1)).containsExactly(3.0, 2.0, 7.0);
        assertThat(file.curves(STEP).values()).map(curve -> curve.at(1)).containsExactly(2.0, 0.0, 7.0);
        assertThat(curves.get("Gap").source()).isEqualTo("row 'Gap' of t.csv:3, linear");
    }

    @Test
    void aCurveInJsonHasItsKeysInAnyOrder() {
        Curve frost = file(
                        "t.json",
                        "[\n{ \"9\": 50, \"name\": \"Frost\", \"1\": \"10\", \"5\": null, \"0.125\": 1.125 },\n]")
                .curves(LINEAR)
                .get("Frost");
        assertThat(new double[] {frost.at(0), frost.at(3)}).containsExactly(1.125, 20);
        assertThat(frost.source()).isEqualTo("row 'Frost' of t.json:2, linear");
    }

    @Test
    void anAttributeTableGivesItsBaseValuesAlone() {
        assertThat(csv("---,MaxValue,base value", "Vitals.Health,\"1.0\",\"500.000000\"", "Vitals.Mana,,-2")
                        .attributes())
                .isEqualTo(Map.of(Attribute.of("Vitals.Health"), 500.0, Attribute.of("Vitals.Mana"), -2.0));
    }

    @Test
    void anyOtherTableConvertsNumbersAndBooleans() {
        assertThat(csv(
                                "---,Name,Hp,Flies,Drops,Levels,Id",
                                "Bat,Cave bat,1.5e1,True,\"((Item=\"\"Wing\"\",N=2))\",\"1,2\",12345678901234567890",
                                "Rat,,,FALSE,None,3,1.2.3",
                                "Elk,Elk,0.5")
                        .table())
                .isEqualTo(Map.of(
                        "Bat",
                        Map.of(
                                "Name",
                                "Cave bat",
                                "Hp",
                                15.0,
                                "Flies",
                                true,
                                "Drops",
                                "((Item=\"Wing\",N=2))",
                                "Levels",
                                "1,2",
                                "Id",
                                "12345678901234567890"),
                        "Rat",
                        Map.of("Name", "", "Flies", false, "Drops", "None", "Levels", "3", "Id", "1.2.3"),
                        "Elk",
                        Map.of("Name", "Elk", "Hp", 0.5, "Drops", "", "Levels", "", "Id", "")));
        assertThat(file("t.json", "[{\"Name\": \"Bat\", \"Hp\": 15, \"Flies\": true, \"Drops\": [{\"N\": 2}]}]")
                        .table())
                .isEqualTo(Map.of("Bat", Map.of("Hp", 15.0, "Flies", true, "Drops", "[{\"N\": 2}]")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ---,1,2/A,1.250,3          | 1.25
            ---;1;2/A;1,250;3          | 1.25
            ---;1;2/A;1.250;0.5        | 1.25
            ---,1,2/A,"1,250",0.5      | 1250
            ---,1,2/A,"1,250","0,5"    | 1.25
            ---,1,2/A,"1,250.5",3      | 1250.5
            ---;1;2/A;1.250,5;3        | 1250.5
            ---;1;2/A;1 250 000;3      | 1250000
            ---;1;2/A;−1,5E+2;3        | -150
            """)
    void aFilesOtherNumbersSayWhatItsMarksMean(String lines, double expected) {
        assertThat(csv(lines.split("/")).curves(LINEAR).get("A").at(1)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ---,1,2/A,"x",3/B,1,2          | t.csv:2:3  The value of 'A' at 1 must be a number, not 'x'.
            ---,1,2//"A/B",1,2/C,1,NaN     | t.csv:3:1  The name of a row cannot hold a control character
            ---,1,2/A,1,1e999              | t.csv:2:5  The value of 'A' at 2 is too large for a number
            Name,1,Lv2/A,1,2/B,1,2         | t.csv:1:8  A curve's x value must be a number, not 'Lv2'.
            Level,Damage/1,10/2,20         | t.csv:1:1  The x values run down the first column.
            ---,1,1.0/A,1,2                | t.csv:1:7  The x value 1 appears twice: on line 1, at columns 5 and 7.
            ---,1/A,1//a,2                 | t.csv:4:1  The row 'a' appears twice: on line 2 and on line 4.
            Name,1,2/A,1,5,2,5/B,1,5,2,5   | t.csv:2:7  The cell '2' has no column in the header, on line 1.
            ---,1,,3/A,1,2,3               | t.csv:2:5  The cell '2' has no column in the header, on line 1.
            ---,1/A,1/,2                   | t.csv:3:1  This row has no name.
            ---,1/A,1/B,                   | t.csv:3:1  The curve 'B' has no values.
            ---,1,2/A,1,"2/B,1,2           | t.csv:2:5  A quoted cell is not closed
            ---,1,2/A,"1"x,2               | t.csv:2:3  A quoted cell is not closed, or has text after
            ---;1;2/A;1.250;0,5            | t.csv:2:3  '1.250' is ambiguous: its point could mark decimals or thousands.
            ---,1,2/A,"1,250",3            | t.csv:2:3  '1,250' is ambiguous: its comma could mark decimals or thousands.
            Name 1 2/A 1 2                 | t.csv:1:1  The table has only one column.
            ,,/                            | t.csv  The file is empty.
            [{"Name":"A",/"1":2,/"1.0":3}] | t.csv:3:1  The x value 1 appears twice: on line 2 and on line 3.
            [{"Name":"A","1":true}]        | t.csv:1:18  The value of 'A' at 1 must be a number, not 'true'.
            [{"1":2}]                      | t.csv:1:2  This row has no "Name".
            [{"Name":"A",/"1":2            | t.csv:2:6  The file is not valid JSON: it ends too soon
            {"A":{"1":2}}                  | t.csv:1:1  A table in JSON is an array of rows
            GameplayTagList=(Tag=A)        | t.csv  This is a settings file, not a table.
            """)
    void aMistakeHasItsPlaceAndCause(String lines, String start) {
        assertThat(mistakes(() -> csv(lines.split("/")).curves(LINEAR)))
                .first()
                .asString()
                .startsWith(start);
    }

    @Test
    void everyBadCellIsReportedUpToTwenty() {
        assertThat(mistakes(() -> csv("---,1,2", "A,x,y", "B,1,z").curves(LINEAR)))
                .hasSize(3);
        assertThat(mistakes(() -> csv("---,1\n" + ",x\n".repeat(100)).curves(LINEAR)))
                .hasSize(20);
        assertThat(mistakes(() -> csv("---,BaseValue", "A.B,").attributes()))
                .containsExactly("t.csv:2:5  The BaseValue of 'A.B' must be a number, but it is empty.");
        assertThat(mistakes(() -> csv("Name,Hp", "A,#DIV/0!").table()))
                .containsExactly("t.csv:2:3  '#DIV/0!' is what a spreadsheet writes when a formula fails.");
        assertThat(mistakes(() -> csv("Name,Hp,HP", "A,1,2").table()))
                .containsExactly("t.csv:1:9  The column 'HP' appears twice: on line 1, at columns 6 and 9.");
    }

    @Test
    void aTableIsAsWideAsASpreadsheet() {
        String header =
                "---" + IntStream.range(1, 16_384).mapToObj(x -> "," + x).collect(joining());
        assertThat(csv(header, "A" + ",7".repeat(16_383)).table().get("A")).hasSize(16_383);
        assertThat(mistakes(() -> csv("---,1", "", "A" + ",7".repeat(16_384)).table()))
                .containsExactly("t.csv:3:32769  This row has more than the limit of 16384 columns.");
    }

    @Test
    @Tag("slow")
    void shortRowsUnderAWideHeaderAreRefusedBeforeTheyFillTheMemory() {
        String header =
                "---" + IntStream.range(1, 16_000).mapToObj(x -> "," + x).collect(joining());
        assertThat(mistakes(() -> csv(header, "A,1\n".repeat(100_000)).table()))
                .containsExactly("t.csv  The table has more than the limit of 32000000 cells, counting empty ones.");
    }

    @Test
    void aFileThatCannotBeTextIsRefusedByName() {
        assertThat(mistakes(() -> file("t.uasset", new byte[] {1, 0, 0, 2})))
                .singleElement()
                .asString()
                .contains("t.uasset", "binary");
        assertThat(mistakes(() -> UnrealFile.read(Path.of("absent.csv"))))
                .containsExactly("Cannot read 'absent.csv': there is no such file.");
        csv("---,1", "A,1");
        assertThat(mistakes(() -> UnrealFile.read(folder.resolve("t.csv"), "t.csv", 8)))
                .containsExactly("Cannot read 't.csv': it is larger than the limit of 8 bytes.");
    }
}
