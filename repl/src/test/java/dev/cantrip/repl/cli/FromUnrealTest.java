package dev.cantrip.repl.cli;

import static dev.cantrip.repl.cli.Result.ofCantrip;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FromUnrealTest {
    @TempDir
    Path folder;

    private void write(String file, String text) throws IOException {
        Path path = folder.resolve("Game").resolve(file);
        Files.createDirectories(path.getParent());
        Files.writeString(path, text);
    }

    @Test
    void itCopiesAndImportsWhatItCanAndListsTheRest() throws IOException {
        write("Game.uproject", "{}");
        write("Config/DefaultGameplayTags.ini", "+GameplayTagList=(Tag=\"Listed\")");
        write("Config/DefaultEngine.ini", "[/Script/Engine]\nSecret=1");
        write("Source/Game/Tags.cpp", "UE_DEFINE_GAMEPLAY_TAG(A, \"Native\");\nM.AddNativeGameplayTag(Name);");
        write("Source/Game/Hero.cpp", "int A;");
        write("Data/CT_Damage.csv", "---,1,5\nFire,10,50");
        write("Data/it's 1.csv", "Monster,At\nwolf,(X=1)\nwolf,(X=2)");
        write("Data/Bad.csv", "---,1,5\nFire,1O,50");
        write("Content/CT_Damage.uasset", "\0");
        write("Content/Items.uasset", "\0RowStruct\0");
        write("Content/Rock.uasset", "\0");
        Files.copy(
                Path.of("../platform/data/src/test/resources/workbooks/Before.xlsx"), folder.resolve("Game/Math.xlsx"));
        Path made = folder.resolve("made");

        String out = ofCantrip("new", "project", made, "--from", folder.resolve("Game/Game.uproject"))
                .exited(0)
                .out();

        assertThat(out)
                .contains(
                        "Source  1 tag",
                        "Tags.cpp:2  Skipped",
                        "Data/Bad.csv:2:6",
                        "Content/Items.uasset  A data table",
                        "Export as CSV")
                .doesNotContain("CT_Damage.uasset", "Rock", "DefaultEngine");
        assertThat(made.resolve("main.js"))
                .content()
                .contains(
                        "importTags('unreal/Config/DefaultGameplayTags.ini');",
                        "importTags('unreal/Source');",
                        "export const CT_Damage = importCurves('unreal/Data/CT_Damage.csv');",
                        "export const It_s_1 = importTable('unreal/Data/it\\'s 1.csv', { key: false, structures: true });",
                        "export const Math_2 = importTable('unreal/Math.xlsx', { sheet: 'Monsters', structures: true });");
        assertThat(made.resolve("unreal/Config/DefaultEngine.ini")).doesNotExist();
        assertThat(made.resolve("cantrip.d.ts"))
                .content()
                .contains(
                        "| 'Native'",
                        "): Record<'Fire', Curve>;",
                        "): Array<{ 'Monster': string; 'At': { 'X': number } }>;",
                        "'Speed'?: number");
        assertThat(ofCantrip("new", "project", made, "--from", folder.resolve("Game"))
                        .exited(1)
                        .err())
                .contains("exists already, so nothing was written");
    }

    @Test
    void aFolderWithNothingToImportWritesNothing() throws IOException {
        write("Notes.txt", "");
        assertThat(ofCantrip("new", "project", folder.resolve("made"), "--from", folder.resolve("Game"))
                        .exited(1)
                        .err())
                .contains("There are no gameplay tags or tables in");
        assertThat(folder.resolve("made")).doesNotExist();
    }
}
