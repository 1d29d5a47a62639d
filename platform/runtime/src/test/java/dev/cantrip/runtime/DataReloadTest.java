package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.effect.Effects;
import dev.cantrip.tag.Tag;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
    void savingAWorkbookReloadsIt() throws IOException, InterruptedException {
        Path saved = Path.of("../data/src/test/resources/workbooks");
        Path book = Files.write(write("Book.xlsx", ""), Files.readAllBytes(saved.resolve("Before.xlsx")));
        play("""
                import { importTable } from 'cantrip';
                effect('Fortify', { duration: 9, modifiers: [{ attribute: 'Armor', add: importTable('Book.xlsx').wolf.Elite }] });
                """);
        Effects.of(goblin()).apply("Fortify");
        assertThat(goblin().get("Armor")).isEqualTo(80 * 1.5);

        // Excel writes another file, and then renames it.
        Files.move(
                Files.copy(saved.resolve("After.xlsx"), book.resolveSibling("A1B2.tmp")),
                book,
                StandardCopyOption.REPLACE_EXISTING);

        assertThat(awaitUpdate().ok()).isTrue();
        assertThat(goblin().get("Armor")).isEqualTo(95 * 1.5);
    }

    @Test
    void aFolderOfCodeReloadsWhenAFileIsAddedOrMended() throws InterruptedException {
        write("Source/Game/A.cpp", "UE_DEFINE_GAMEPLAY_TAG(A, \"First\");");
        play("import { importTags } from 'cantrip';\nimportTags('Source');");

        write("Source/Game/B.cpp", "UE_DEFINE_GAMEPLAY_TAG(B, \"Second\";");
        assertThat(messages(awaitUpdate().mistakes()))
                .containsExactly(
                        "Source/Game/B.cpp:1:1  This UE_DEFINE_GAMEPLAY_TAG lacks a closing bracket or quote.");

        write("Source/Game/B.cpp", "UE_DEFINE_GAMEPLAY_TAG(B, \"Second\");");
        assertThat(awaitUpdate().ok()).isTrue();
        goblin().addTag("Second");
        assertThat(goblin().tagCounts().exact()).containsExactly(Tag.of("Second"));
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
