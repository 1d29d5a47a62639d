package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effects;
import dev.cantrip.tag.Tag;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class DataReloadTest extends Workspace {
    @Test
    void editingATableReloadsItAndABadCellLeavesTheOldOneInForce() throws InterruptedException {
        Path table = write("Armor.csv", "---,1\nFortify,10");
        play("""
                import { importCurves } from 'cantrip';
                effect('Fortify', { duration: 9, modifiers: [{ attribute: 'Armor', add: importCurves('Armor.csv').Fortify }] });
                """);
        Effects.of(goblin()).apply("Fortify");

        write("Armor.csv", "---,1\nFortify,lots");
        assertThat(messages(awaitUpdate().mistakes()))
                .containsExactly("Armor.csv:2:9  The value of 'Fortify' at 1 must be a number, not 'lots'.");
        assertThat(goblin().get("Armor")).isEqualTo(10);

        write("Armor.csv", "---,1\nFortify,250");
        Update update = awaitUpdate();
        assertThat(update.files()).map(Path::getFileName).containsExactly(table.getFileName());
        assertThat(update.rules().changed()).containsExactly("effect 'Fortify'");
        assertThat(goblin().get("Armor")).isEqualTo(250);
    }

    @Test
    void renamingATagInItsFileRenamesItOnEntities() throws InterruptedException {
        write("Tags.ini", "+GameplayTagList=(Tag=\"Burnt\")");
        play("import { importTags } from 'cantrip';\nimportTags('Tags.ini');");
        goblin().addTag("Burnt");

        write("Tags.ini", "+GameplayTagRedirects=(OldTagName=\"Burnt\",NewTagName=\"Burning\")");

        assertThat(awaitUpdate().ok()).isTrue();
        assertThat(goblin().tagCounts().exact()).containsExactly(Tag.of("Burning"));
    }
}
