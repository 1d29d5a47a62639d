package dev.cantrip.data;

import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.tag.Tag;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class WorkbooksTest extends InFolder {
    private static final String DAMAGED =
            "B.xlsx  The workbook is damaged, or only partly saved. Save it again as .xlsx.";

    private UnrealFile balance() throws IOException {
        return file("B.xlsx", Zips.workbook("Balance.xlsx"));
    }

    private List<String> mistakesWith(String pattern, String replacement) throws IOException {
        byte[] bytes = Zips.edited(
                Zips.workbook("Before.xlsx"),
                Zips.SHEET,
                xml -> xml.replaceFirst(pattern, replacement).getBytes(UTF_8));
        return mistakes(() -> file("B.xlsx", bytes).table());
    }

    @Test
    void theFirstVisibleSheetGivesItsStoredValues() throws IOException {
        assertThat(balance().table())
                .isEqualTo(Map.of(
                        "wolf",
                        Map.of(
                                "Health",
                                80.0,
                                "Elite",
                                120.0,
                                "Speed",
                                1.125,
                                "Crit",
                                0.25,
                                "Flies",
                                false,
                                "Code",
                                "007",
                                "Added",
                                "2026-05-01",
                                "Note",
                                "Says \"grr\",\nthen bites"),
                        "yéti",
                        Map.of(
                                "Health", 600.0, "Elite", 900.0, "Crit", 0.05, "Flies", true, "Code", "12", "Added", "",
                                "Note", "")));
    }

    @Test
    void everyKindOfTableCanBeASheet() throws IOException {
        UnrealFile book = balance();
        Map<String, Curve> curves = book.sheet("curves").curves(LINEAR);
        assertThat(curves.get("Fire.Damage").at(3)).isEqualTo(20);
        assertThat(curves.get("Fire.Cost").at(10)).isEqualTo(4);
        assertThat(curves.get("Fire.Cost").source()).isEqualTo("row 'Fire.Cost' of B.xlsx[Curves]:4, linear");
        assertThat(book.sheet("Attributes").attributes()).isEqualTo(Map.of(Attribute.of("Vitals.Health"), 500.0));
        assertThat(book.sheet("Tags").tags().list().tags()).isEqualTo(Tag.all("Status.Wet"));
        assertThat(book.sheet("Loot").key("Item").structures().table().get("Fang"))
                .isEqualTo(Map.of("Monster", "wolf", "Drop", Map.of("Min", 0.0, "Max", 4.0)));
        assertThat(book.sheets()).startsWith("Monsters").doesNotContain("Scratch");
        assertThat(book.sheet("Scratch").list()).containsExactly(Map.of("a", "x", "b", 1.0));
    }

    @Test
    void aMistakeNamesItsSheetAndCell() throws IOException {
        UnrealFile book = balance();
        assertThat(mistakes(() -> book.sheet("Broken").table()))
                .containsExactly(
                        "B.xlsx[Broken]:3  '#DIV/0!' is what a spreadsheet writes when a formula fails. See cell B3.");
        assertThat(mistakes(() -> book.sheet("Loot").table()).get(0))
                .startsWith("B.xlsx[Loot]:3  The row 'wolf' appears twice: in cells A2 and A3.");
        assertThat(mistakes(() -> book.sheet("Empty").table())).containsExactly("B.xlsx[Empty]  The sheet is empty.");
        assertThat(mistakes(() -> book.sheet("Lot").table()))
                .containsExactly("B.xlsx  The workbook has no sheet 'Lot'. Did you mean 'Loot'?");
        assertThat(mistakes(() -> csv("a,b").sheet("Loot")))
                .containsExactly("t.csv  This is not a workbook, so it has no sheet 'Loot'.");
    }

    @Test
    void aFormulaThatWasNeverCalculatedIsNotAnEmptyCell() throws IOException {
        assertThat(mistakesWith("<v>120</v>", "<v/>").get(0))
                .startsWith("B.xlsx[Monsters]:4  The formula in cell C4 has no stored value.");
    }

    @Test
    void whatWouldFillTheMemoryIsRefusedFirst() throws IOException {
        byte[] bomb = Zips.edited(Zips.workbook("Before.xlsx"), Zips.SHEET, xml -> new byte[128 << 20]);
        assertThat(mistakes(() -> file("B.xlsx", bomb)).get(0)).contains("unpacks to more than the limit of 128 MB");
        assertThat(mistakesWith("t=\"s\"><v>0", "t=\"s\"><v>2000000000")).containsExactly(DAMAGED);
        assertThat(mistakesWith("r=\"B4\"", "r=\"ZZZZZZ4\"")).containsExactly(DAMAGED);
        assertThat(mistakesWith("<sheetData>", "<a>".repeat(100)).get(0)).contains("limit of 100 levels");
    }

    @Test
    void aHalfSavedOrOldWorkbookSaysSo() throws IOException {
        byte[] half = Arrays.copyOf(Zips.workbook("Before.xlsx"), 2000);
        assertThat(mistakes(() -> file("B.xlsx", half))).containsExactly(DAMAGED);
        assertThat(mistakes(() -> file("B.xls", HexFormat.of().parseHex("d0cf11e0a1b11ae100")))
                        .get(0))
                .contains("has a password, or is in the old .xls format");
    }
}
