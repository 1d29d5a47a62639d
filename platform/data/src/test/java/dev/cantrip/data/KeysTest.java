package dev.cantrip.data;

import static dev.cantrip.attribute.Curve.Interpolation.LINEAR;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import org.junit.jupiter.api.Test;

class KeysTest extends InFolder {
    private UnrealFile loot() {
        return csv("Monster,Item Id,Chance", "wolf,Pelt,0.5", "wolf,Fang,0.25", ",Bone,1");
    }

    @Test
    void anotherColumnCanNameTheRows() {
        assertThat(loot().key("item id").table())
                .containsOnlyKeys("Pelt", "Fang", "Bone")
                .containsEntry("Fang", Map.of("Monster", "wolf", "Chance", 0.25));
        assertThat(csv("---,Id,Cost", "a,7,1").key("Id").table())
                .isEqualTo(Map.of("7", Map.of("Name", "a", "Cost", 1.0)));
    }

    @Test
    void aListKeepsEveryRowAndColumn() {
        assertThat(loot().list())
                .containsExactly(
                        Map.of("Monster", "wolf", "Item Id", "Pelt", "Chance", 0.5),
                        Map.of("Monster", "wolf", "Item Id", "Fang", "Chance", 0.25),
                        Map.of("Monster", "", "Item Id", "Bone", "Chance", 1.0));
    }

    @Test
    void mistakesPointToTheOption() {
        String advice = " Give the column that names the rows as the option key, or key: false for a list.";
        assertThat(mistakes(() -> loot().table()))
                .containsExactly(
                        "t.csv:3:1  The row 'wolf' appears twice: on line 2 and on line 3." + advice,
                        "t.csv:4:1  This row has no name." + advice);
        assertThat(mistakes(() -> loot().key("Chanse").table()))
                .containsExactly("t.csv:1:1  The header has no column 'Chanse'. Did you mean 'Chance'?");
    }

    @Test
    void jsonMayHaveAnotherKeyField() {
        UnrealFile json = file("t.json", "[{ \"1\": 5, \"Id\": \"a\" }, { \"Id\": 2, \"1\": 6 }]");
        assertThat(json.key("Id").table()).isEqualTo(Map.of("a", Map.of("1", 5.0), "2", Map.of("1", 6.0)));
        assertThat(json.key("Id").curves(LINEAR).get("2").at(1)).isEqualTo(6);
        assertThat(json.list()).containsExactly(Map.of("Id", "a", "1", 5.0), Map.of("Id", 2.0, "1", 6.0));
        assertThat(mistakes(json::table).get(0))
                .isEqualTo(
                        "t.json:1:2  This row has no \"Name\". If another field names the rows, give it as the option key.");
    }
}
