package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.tag.Tag;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class NativeTagsTest extends InFolder {
    private static List<String> names(TagFile file) {
        return file.list().tags().stream().map(Tag::name).toList();
    }

    @Test
    void everyFormDeclaresItsTagAndComment() {
        TagFile tags = file("Tags.cpp", """
                UE_DEFINE_GAMEPLAY_TAG(A, "Plain");
                UE_DEFINE_GAMEPLAY_TAG_COMMENT(B, "With.Comment", "See http://x, \\"y\\"; (z)");
                UE_DEFINE_GAMEPLAY_TAG_STATIC ( C , /* why */
                    TEXT("Split." "Name") )
                D = UGameplayTagsManager::Get().AddNativeGameplayTag(FName(TEXT("Added")), FString("Too"));
                Manager->AddNativeGameplayTag(L"Wide", MakeComment(1, 2));
                UE_DECLARE_GAMEPLAY_TAG_EXTERN(E); MY_UE_DEFINE_GAMEPLAY_TAG(F, "Other");
                UE_DEFINE_GAMEPLAY_TAG(Again, "plain");
                """).tags();
        assertThat(names(tags)).containsExactly("Plain", "With.Comment", "Split.Name", "Added", "Wide");
        assertThat(tags.list().comments())
                .isEqualTo(Map.of(Tag.of("With.Comment"), "See http://x, \"y\"; (z)", Tag.of("Added"), "Too"));
        assertThat(tags.skipped()).isEmpty();
    }

    @Test
    void codeThatIsNotCompiledDoesNotCount() {
        assertThat(names(file("Tags.h", """
                // UE_DEFINE_GAMEPLAY_TAG(A, "No"); \ufffd \\
                   UE_DEFINE_GAMEPLAY_TAG(A, "No");
                /* UE_DEFINE_GAMEPLAY_TAG(A, "No"); */
                auto S = "UE_DEFINE_GAMEPLAY_TAG(A, \\"No\\") /*"; auto R = R"x(" UE_DEFINE_GAMEPLAY_TAG(A, "No") )x";
                char Q = '"'; int N = 1'000; UE_DEFINE_GAMEPLAY_TAG(A, "One");
                #if 0 // It's off
                #ifdef X
                UE_DEFINE_GAMEPLAY_TAG(A, "No");
                #else
                UE_DEFINE_GAMEPLAY_TAG(A, "No");
                #endif
                #else
                UE_DEFINE_GAMEPLAY_TAG(A, "Two");
                #endif
                #if 1
                UE_DEFINE_GAMEPLAY_TAG(A, "Three");
                #else
                UE_DEFINE_GAMEPLAY_TAG(A, "No");
                #endif
                #if 0 || WITH_EDITOR
                UE_DEFINE_GAMEPLAY_TAG(A, "Four");
                #endif
                """).tags())).containsExactly("One", "Two", "Three", "Four");
    }

    @Test
    void aNameThatIsNotALiteralIsReportedWithItsLine() {
        TagFile tags = file("T.cpp", """
                UE_DEFINE_GAMEPLAY_TAG(A, "Kept");
                M.AddNativeGameplayTag(FName(TagName), Comment);
                UE_DEFINE_GAMEPLAY_TAG(B, PREFIX ".Half");
                """).tags();
        assertThat(names(tags)).containsExactly("Kept");
        assertThat(tags.skipped())
                .containsExactly(
                        "T.cpp:2  Skipped: the tag's name 'FName(TagName)' is not a literal. Declare such tags with tags().",
                        "T.cpp:3  Skipped: the tag's name 'PREFIX \".Half\"' is not a literal. Declare such tags with tags().");
    }

    @Test
    void brokenCodeAndDeepNestingAreRefused() {
        String call = "UE_DEFINE_GAMEPLAY_TAG(A, ";
        assertThat(mistakes(() -> file("T.cpp", call + "\"Open);").tags()))
                .containsExactly("T.cpp:1:1  This UE_DEFINE_GAMEPLAY_TAG lacks a closing bracket or quote.");
        assertThat(mistakes(() -> file("T.cpp", call + "\"A\");\n/* open").tags()))
                .containsExactly("T.cpp:2:1  This comment is not closed.");
        assertThat(mistakes(() -> file("T.cpp", call + "(".repeat(101)).tags()).get(0))
                .contains("limit of 100 levels");
        assertThat(mistakes(() -> file("T.cpp", "#if A\n".repeat(101) + call).tags())
                        .get(0))
                .startsWith("T.cpp:101:1  This condition nests deeper");
        assertThat(file("T.h", "UE_DECLARE_GAMEPLAY_TAG_EXTERN(A);").tags().skipped())
                .containsExactly("T.h  No tag is defined here.");
    }

    @Test
    void aFolderGivesItsCodeAndItsTagFilesButNothingGeneratedOrLinked() throws IOException {
        for (String inner : List.of("Game/Source/Deep", "Game/Intermediate")) {
            Files.createDirectories(folder.resolve(inner));
        }
        file("Game/Source/Deep/B.CPP", "UE_DEFINE_GAMEPLAY_TAG(A, \"Deep\");");
        file("Game/Tags.ini", "+GameplayTagList=(Tag=\"Listed\")");
        file("Game/Engine.ini", "[/Script/Engine]\nA=1");
        file("Game/Intermediate/G.cpp", "UE_DEFINE_GAMEPLAY_TAG(A, \"No\");");
        Files.createSymbolicLink(folder.resolve("Game/Loop"), folder);

        TagFile tags = UnrealFile.read(folder.resolve("Game"), "Game", UnrealFile.LARGEST)
                .tags();

        assertThat(names(tags)).containsExactly("Listed", "Deep");
        assertThat(tags.skipped()).containsExactly("Game/Loop  Skipped: a link inside a folder is not followed.");
    }
}
