package dev.cantrip.data;

import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Curve;
import dev.cantrip.tag.Tag;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Structured cells, and the rich curves that they can hold. */
class StructuresTest extends InFolder {
    private UnrealFile column(String... cells) {
        var text = new StringBuilder("---,V\n");
        for (int i = 0; i < cells.length; i++) {
            text.append("r" + i + ",\"" + cells[i].replace("\"", "\"\"") + "\"\n");
        }
        return csv(text.toString());
    }

    private List<Object> values(String... cells) {
        return column(cells).structures().table().values().stream()
                .map(row -> row.getOrDefault("V", "left out"))
                .toList();
    }

    @Test
    void tagsAndContainers() {
        assertThat(values("(TagName=\"A.B\")", "(TagName=\"\")", "(TagName=None)", "()", ""))
                .containsExactly(Tag.of("A.B"), "left out", "left out", "left out", "left out");
        assertThat(values(
                        "(GameplayTags=((TagName=\"A.B\"),(TagName=\"C\")),ParentTags=((TagName=\"A\")))",
                        "(GameplayTags=)",
                        "()",
                        ""))
                .containsExactly(Tag.all("A.B", "C"), List.of(), List.of(), List.of());
    }

    @Test
    void objectsListsAndTexts() {
        assertThat(values(
                        "(X=1.500000, On=True,Code=007,Quoted=\"12\",None=,Icon=Texture2D'\"/Game/A,B\"',In=(1,-2e1))",
                        "(Power_5_0123456789ABCDEF0123456789ABCDEF=3,Title=NSLOCTEXT(\"n\", \"k\", \"It\\'s (a), \\\"b\\\"\"))",
                        "()"))
                .containsExactly(
                        Map.of(
                                "X",
                                1.5,
                                "On",
                                true,
                                "Code",
                                "007",
                                "Quoted",
                                "12",
                                "None",
                                List.of(),
                                "Icon",
                                "Texture2D'\"/Game/A,B\"'",
                                "In",
                                List.of(1.0, -20.0)),
                        Map.of("Power", 3.0, "Title", "It's (a), \"b\""),
                        Map.of());
        assertThat(values("(Fire,Ice)", "((\"a\", 1))", "((X=1),())"))
                .containsExactly(
                        List.of("Fire", "Ice"), List.of(List.of("a", 1.0)), List.of(Map.of("X", 1.0), Map.of()));
        assertThat(values("NSLOCTEXT(\"\", \"K\", \"Sword\")", "INVTEXT(\"12\"\u00a0)", "Plain", "(rare)", ""))
                .containsExactly("Sword", "12", "Plain", "(rare)", "");
        assertThat(column("(X=1)").table().get("r0")).containsEntry("V", "(X=1)");
    }

    @Test
    void nestedJsonMeansWhatTheSameCsvDoes() {
        Map<String, Object> row = file("t.json", """
                [{ "Name": "a", "Tag": { "TagName": "A.B" }, "Tags": { "GameplayTags": [{ "TagName": "C" }], "ParentTags": [] },
                   "At": { "X": 1, "Code": "1", "Gone": null, "In": [true] }, "Old": "(X=2)", "Title": "INVTEXT(\\"Hi\\")", "None": {} }]
                """).structures().table().get("a");
        assertThat(row)
                .isEqualTo(Map.of(
                        "Tag",
                        Tag.of("A.B"),
                        "Tags",
                        Tag.all("C"),
                        "At",
                        Map.of("X", 1.0, "Code", "1", "In", List.of(true)),
                        "Old",
                        Map.of("X", 2.0),
                        "Title",
                        "Hi",
                        "None",
                        Map.of()));
    }

    @Test
    void aBrokenStructureIsPlacedAtItsCell() {
        assertThat(mistakes(() -> values("(X=1,Y=2", "(X=1,X=2)", "(X=\"a)", "(X=1) b")))
                .containsExactly(
                        "t.csv:2:4  This structure, after '(X=1,Y=2', lacks a closing bracket.",
                        "t.csv:3:4  This structure, after '(X=1,X=2', has the field 'X' twice.",
                        "t.csv:4:4  This structure, after '(X=\"a)', lacks a closing quote.",
                        "t.csv:5:4  This structure, after '(X=1) ', has more text after its closing bracket.");
        assertThat(mistakes(() -> values("(".repeat(100) + ")".repeat(100)))).isEmpty();
        assertThat(mistakes(() -> values("(".repeat(101) + ")".repeat(101))).get(0))
                .contains("limit of 100 levels");
    }

    private static final String RICH =
            "(EditorCurveData=(Keys=((InterpMode=RCIM_Cubic,TangentMode=RCTM_Break,LeaveTangent=8),"
                    + "(InterpMode=RCIM_Constant,TangentMode=RCTM_User,Time=2,Value=4),(Time=3,Value=6),(Time=5,Value=10)),"
                    + "DefaultValue=340282346638528859811704183484516925440.000000,PostInfinityExtrap=RCCE_Cycle),ExternalCurve=None)";

    @Test
    void aRichCurveKeepsItsKeysModesAndTangents() {
        // Halfway along a cubic part: the mean of its ends, plus width / 8 times the difference of its tangents.
        for (Curve curve :
                List.of((Curve) values(RICH).get(0), column(RICH).curves(LINEAR).get("r0"))) {
            assertThat(Stream.of(-1.0, 1.0, 2.5, 4.0, 6.0).map(curve::at)).containsExactly(0.0, 4.0, 4.0, 8.0, 4.0);
        }
    }

    @Test
    void aRowWithSeveralCurvesNamesThemByField() {
        String keys =
                "{ \"InterpMode\": \"ERichCurveInterpMode::RCIM_Constant\", \"Keys\": [{ \"Time\": 0, \"Value\": 1 }, { \"Time\": 2, \"Value\": 3 }] }";
        Map<String, Curve> curves = file(
                        "t.json",
                        "[{ \"Name\": \"Gun\", \"Cost\": 1, \"Up\": " + keys
                                + ", \"Kick\": { \"Side\": { \"EditorCurveData\": " + keys + " } } },"
                                + "{ \"Name\": \"Bow\", \"Keys\": [{ \"time\": 0, \"value\": 1 }, { \"time\": 2, \"value\": 3 }] }]")
                .curves(LINEAR);
        assertThat(curves).containsOnlyKeys("Gun.Up", "Gun.Kick.Side", "Bow");
        assertThat(curves.values().stream().map(curve -> curve.at(1))).containsExactly(1.0, 1.0, 2.0);
    }

    @Test
    void aCurveThatCannotBeFollowedIsRefusedOrStaysAStructure() {
        String weighted = RICH.replace("LeaveTangent=8", "TangentWeightMode=RCTWM_WeightedBoth");
        assertThat(mistakes(() -> column(weighted, RICH.replace("RCIM_Cubic", "RCIM_Cubik"))
                        .curves(LINEAR)))
                .containsExactly(
                        "t.csv:2:1  The curve 'r0' cannot be read. Its tangents after 0 are weighted, which Cantrip cannot follow. Turn the weights off, or bake the curve.",
                        "t.csv:3:1  The curve 'r1' cannot be read. There is no InterpMode 'RCIM_Cubik'. Did you mean 'RCIM_Cubic'?");
        assertThat(mistakes(() -> file("t.json", "[{ \"Name\": \"a\", \"Keys\": [{ \"Value\": null }] }]")
                        .curves(LINEAR)))
                .containsExactly(
                        "t.json:1:12  The curve 'a' cannot be read. A key's Value must be a number, not 'null'.");
        assertThat(values(weighted, "(Keys=((KeyName=W)))")).allMatch(Map.class::isInstance);
    }
}
