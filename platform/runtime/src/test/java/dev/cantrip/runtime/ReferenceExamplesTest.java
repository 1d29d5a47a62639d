package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.world.rules.FeatureSet;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs the reference's examples that only a plugin can. */
class ReferenceExamplesTest extends Workspace {
    private final ApiIndex api = ApiIndex.of(FeatureSet.BUILT_IN);

    private String ofData(String method) {
        return api.topic("PluginData", method).orElseThrow().example();
    }

    @Test
    void thoseOfSettingsAndTheDataFolder() {
        String main = String.join(
                ";\n",
                List.of(
                        "import { pluginData, pluginSettings } from 'cantrip'",
                        api.export("pluginSettings").orElseThrow().example(),
                        api.export("pluginData").orElseThrow().example(),
                        "console.log(share, " + ofData("read") + ")",
                        "on('attribute', () => {",
                        ofData("write"),
                        "console.log(data.read('scores.json'))",
                        ofData("delete"),
                        "console.log(data.read('scores.json')) })"));
        scriptPlugin("plugins/board", "1.0.0", "", main);
        play("");
        goblin().setBase("Health", 1);

        assertThat(logged).containsExactly("[board] 0.25 undefined", "[board] [3,1]", "[board] undefined");
    }
}
