package dev.cantrip.data;

import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where a table begins and ends: its header, its footer and a row of totals. A slash stands for a line end. */
class TableEdgesTest extends InFolder {
    private UnrealFile lines(String text) {
        return csv(text.split("/"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name,Kind/wolf,big, bad beast",
                "Name,Kind//wolf,big, bad beast//bat,small, quick flyer",
                "Monster;Kind/wolf;big; bad beast/bat;small; quick flyer",
                "Monsters,second draft/Monster,Kind,Size/wolf,beast,big"
            })
    void aLineThatCouldBeATitleOrTheHeaderIsRefused(String text) {
        assertThat(mistakes(() -> lines(text).table()))
                .singleElement()
                .asString()
                .startsWith("t.csv:1:1  This line has fewer cells than the next");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Monsters/Monster,Kind,Size/wolf,beast,big",
                "Monsters,second draft,/Monster,Kind,Size/wolf,beast,big",
                "Monsters,second draft//Monster,Kind,Size/wolf,beast,big",
                "Monsters,second draft/---,Kind,Size/wolf,beast,big",
                "Monsters,second draft/Name,Kind,Size/wolf,beast,big",
                "Monsters,second draft/Monster,Kind,Size/wolf,beast,3"
            })
    void aTitleIsSkippedIfAnythingTellsItFromTheHeader(String text) {
        assertThat(lines(text).table().get("wolf")).containsOnlyKeys("Kind", "Size");
    }

    @Test
    void theKeyTellsTheHeaderFromATitle() {
        assertThat(lines("Monsters,second draft/Kind,Monster,Size/beast,wolf,big")
                        .key("Monster")
                        .table())
                .containsOnlyKeys("wolf");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/Exported on Monday",
                "Exported on Monday",
                "Exported on Monday,,",
                ",,/Confidential,,",
                "/END",
                "=====",
                "/Exported on Monday//By Ann/,,",
                "/Exported by,Ann",
                "/,Page 1 of 1",
                "Notes:/All values provisional"
            })
    void aFooterIsSkipped(String footer) {
        assertThat(lines("Name,Hp,Mp/wolf,10,1/yeti,20,2/" + footer).table()).containsOnlyKeys("wolf", "yeti");
        assertThat(lines("---,1,2/Fire,10,1/" + footer).curves(LINEAR)).containsOnlyKeys("Fire");
        assertThat(lines("---,BaseValue,MaxValue/A.B,10,1/" + footer).attributes())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "wolf,10,1/rat,,",
                "wolf,10,1/Dire Wolf,,",
                "wolf,10,1/rat",
                "wolf,10,1//rat,,",
                "wolf,10,1//rat,5",
                "dire wolf,10,1/cave rat,,",
                "dire wolf,10,1/cave rat,5"
            })
    void aShortLastRowIsNoFooter(String rows) {
        assertThat(lines("Name,Hp,Mp/" + rows).table()).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(strings = {"lizard,TRUE,", "lizard,,"})
    void rowsOfTextAfterASpacerAreNoFooter(String cells) {
        assertThat(lines("Name,Type,Boss,Note/wolf,beast,FALSE,fast/,,,/dragon," + cells)
                        .table())
                .containsOnlyKeys("wolf", "dragon");
    }

    @Test
    void aNameWithTotalInItIsDataThoughOneCellIsASum() {
        assertThat(lines("Name,Cost,Rank/Fire,10,1/Frost,20,2/Total Eclipse,90,3")
                        .table())
                .hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Name,Hp/#REF!,3", "Name,#REF!/wolf,3"})
    void aFailedFormulaIsNoName(String table) {
        assertThat(mistakes(() -> lines(table).table()).get(0)).contains("when a formula fails");
    }

    @Test
    void aTagWithNoCommentIsNoFooter() {
        assertThat(lines("Tag,DevComment/A.B,x//Stunned//Exported on Monday")
                        .tags()
                        .list()
                        .tags())
                .map(Object::toString)
                .containsExactly("A.B", "Stunned");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A,10/B,20/Total,30",
                "A,10/B,20/Grand total:,30//Exported on Monday",
                "A,0.1/B,0.2/SUMME,0.3",
                "A,0.33/B,0.33/C,0.33/Sum,1",
                "A,10/Итого,10"
            })
    void aRowOfTotalsIsRefused(String rows) {
        assertThat(mistakes(() -> lines("Name,Hp/" + rows).table()).get(0)).contains("is a total");
        assertThat(mistakes(() -> lines("---,1/" + rows).curves(LINEAR)).get(0)).contains("is a total");
    }

    @Test
    void aTotalIsRefusedInEveryKindOfTable() {
        assertThat(mistakes(() -> lines("---,5/A,10/B,20/Total,35").curves(LINEAR)))
                .hasSize(1);
        assertThat(mistakes(() -> lines("---,BaseValue/A.B,1/A.C,2/Total,3").attributes()))
                .containsExactly(
                        "t.csv:4:1  The last row, 'Total', is a total: its '3' is the sum of the rows above it."
                                + " Delete it, or give it another name if it is data.");
        assertThat(mistakes(() -> file("t.json", "[{\"Name\":\"A\",\"Hp\":1},{\"Name\":\"Total\",\"Hp\":1}]")
                        .table()))
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(strings = {"A,1000/B,2000/Total,3001", "A,1/B,2/C,3", "A,1/B,2/Damage.Total,3", "A,0/B,0/Total,0"})
    void aTotalNeedsBothTheLabelAndTheSum(String rows) {
        assertThat(lines("Name,Hp/" + rows).table()).hasSize(3);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Fire,10,20,30/Ice,3,4,5",
                "Fire,1,2,3/Ice,3,4,5",
                "Fire.Damage,0,5,9/Ice.Damage,3,4,5",
                "Fire Bolt,10,20,30/Ice,3,4,5",
                "Fire,5,5,5/Ice,3,4,5",
                "Fire,10,20,30",
                "Item 1,10,20/Item 2,3,4",
                "1,10,20/2,3,4",
                "Spell damage,10,20/Spell cost,3,4"
            })
    void aCurveTableWithNoHeaderIsRefused(String rows) {
        assertThat(mistakes(() -> lines(rows).curves(LINEAR)))
                .singleElement()
                .asString()
                .startsWith("t.csv:1:1  The curve table has no header");
    }

    @ParameterizedTest
    @ValueSource(strings = {"---", "", "Name", "RowName", "Level", "Spell \\ Level", "Curve name", "Time (s)", "Stufe"})
    void aLabelMarksTheHeader(String corner) {
        assertThat(lines(corner + ",10,20/Fire,1,3").curves(LINEAR).get("Fire").at(15))
                .isEqualTo(2);
    }

    @Test
    void aCurveWithTooFewCellsIsRefused() {
        assertThat(mistakes(() -> lines("---,1,5,10,20/Damage,20,80,200").curves(LINEAR)))
                .containsExactly("t.csv:2:17  The curve 'Damage' has fewer cells than the header: 3 for 4 x values."
                        + " Leave an empty cell for each key that it lacks.");
        assertThat(lines("---,1,5,10,20,,/Damage,20,80,200,")
                        .curves(LINEAR)
                        .get("Damage")
                        .at(20))
                .isEqualTo(200);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "+GameplayTagList=(Tag=“A.B”,DevComment=“x”)", "+GameplayTagList=(Tag=„A.B“,DevComment=„x, y“)",
                "+GameplayTagList=(Tag=\"A.B”)", "+GameplayTagRedirects=(OldTagName=‘A’,NewTagName=\"B\")",
                "Tag,DevComment/“A.B”,x", "Tag,DevComment/«A.B»,x"
            })
    void curlyQuotesAroundATagAreRefused(String text) {
        assertThat(mistakes(() -> lines(text).tags()))
                .singleElement()
                .asString()
                .contains("has curly quotes");
    }
}
