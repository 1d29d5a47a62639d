package dev.cantrip.repl.prompt.complete;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.runtime.Project;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class TagCommentsTest {
    @Test
    void anImportedTagIsOfferedWithItsComment() {
        try (Project project = Project.open(Path.of("../scripts/unreal-import"))) {
            project.runScene();
            assertThat(new ScriptCompleter(project).complete("yeti.has('").suggestions())
                    .contains(
                            new Suggestion("Creature.Wintry", "Born to the cold (yetis, \"ice wraiths\")"),
                            new Suggestion("Creature.Beast", "tag"));
        }
    }
}
