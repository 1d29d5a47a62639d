package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import dev.cantrip.world.World;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TagFilesTest extends InFolder {
    private TagFile ini(String... lines) {
        return file("t.ini", String.join("\r\n", lines)).tags();
    }

    private static World worldWith(TagFile file) {
        return Game.with(Source.named("game").tags(file.list())).world();
    }

    @Test
    void aHandWrittenFileMixesBothDialects() {
        TagFile file = ini(
                "[/Script/GameplayTags.GameplayTagsSettings]",
                "InvalidTagCharacters=\"\\\"\\',\"",
                "+GameplayTagList=(Tag=\"A.One\",DevComment=\"Ticks, and (sometimes) \\\"spreads\\\" for $1\")",
                ";+GameplayTagList=(Tag=\"A.Commented\")",
                "  gameplaytaglist = ( devcomment = \"Second\" , tag = A.Two ) ; why",
                "GameplayTagList=(Tag=\"a.one\",DevComment=\"\")",
                "+GameplayTagList=(Tag=\"A.Gone\",DevComment=\"Gone\")",
                "-GameplayTagList=(Tag=\"A.Gone\",DevComment=\"Gone\")",
                "+GameplayTagTableList=/Game/DT_Tags.DT_Tags",
                "+RestrictedGameplayTagList=(bAllowNonRestrictedChildren=False,Tag=\"A.Restricted\")");

        assertThat(file.list().tags()).map(Tag::name).containsExactly("A.One", "A.Two");
        assertThat(file.list().comments())
                .isEqualTo(Map.of(
                        Tag.of("A.One"), "Ticks, and (sometimes) \"spreads\" for $1", Tag.of("A.Two"), "Second"));
        assertThat(file.skipped())
                .containsExactly(
                        "t.ini:9  Skipped: the table '/Game/DT_Tags.DT_Tags' is a binary asset. Export it as CSV, and import that too.",
                        "t.ini:10  Skipped: tags are read from GameplayTagList, not from 'RestrictedGameplayTagList'.");
    }

    @Test
    void anExclamationMarkEmptiesTheList() {
        assertThat(ini("+GameplayTagList=(Tag=A)", "!GameplayTagList=ClearArray", "+GameplayTagList=(Tag=B)")
                        .list())
                .isEqualTo(TagList.of("B"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "---,Tag,DevComment\n0,A.One,\"Hot; very, hot\"\n1,B,",
                "Tag,DevComment\nA.One,\"Hot; very, hot\"\nB\nA.One,again",
                "Our tags\n\nDEVCOMMENT\ttag\nHot; very, hot\tA.One\n\tB\n",
                "[{\"Name\":\"0\",\"Tag\":\"A.One\",\"DevComment\":\"Hot; very, hot\"},{\"Name\":\"1\",\"Tag\":\"B\"}]"
            })
    void aTableHasItsColumnsFoundByName(String text) {
        TagList list = csv(text).tags().list();
        assertThat(list.tags()).isEqualTo(Tag.all("A.One", "B"));
        assertThat(list.comments()).isEqualTo(Map.of(Tag.of("A.One"), "Hot; very, hot"));
    }

    @Test
    void aTableMayHaveTheTagColumnAlone() {
        assertThat(csv("Our tags", "Tag", "A", "B").tags().list()).isEqualTo(TagList.of("A", "B"));
    }

    @Test
    void everyBadEntryIsReportedAtItsLineAndColumn() {
        assertThat(mistakes(() -> ini(
                        "+GameplayTagList=(Tag=\"A..B\")",
                        "+GameplayTagList=(Tga=\"A\")",
                        "+GameplayTagList=(Tag=\"A\",DevComment=\"a \"b\" c\")",
                        "+GameplayTagList=(Tag=\"A")))
                .zipSatisfy(
                        List.of(
                                "t.ini:1:24  'A..B' is not a valid tag",
                                "t.ini:2:18  This GameplayTagList entry has no Tag. Is 'Tga' meant to be it?",
                                "t.ini:3:27  This GameplayTagList entry is not of the form",
                                "t.ini:4:19  This GameplayTagList entry is not of the form"),
                        (mistake, start) -> assertThat(mistake).startsWith(start));
        assertThat(mistakes(() -> ini("[Core.Log]", "LogTemp=Off")))
                .containsExactly("t.ini  This is not a tag file: it has no GameplayTagList.");
        assertThat(mistakes(() -> csv("---,Tags", "0,A").tags()))
                .containsExactly("t.csv:1:1  The header has no column 'Tag'. Is 'Tags' meant to be it?");
    }

    @Test
    void aLoopOfRedirectsIsReportedButAChangeOfCaseIsNone() {
        assertThat(mistakes(() -> ini(
                        "+GameplayTagRedirects=(OldTagName=\"hp\",NewTagName=\"HP\")",
                        "+GameplayTagRedirects=(OldTagName=\"A\",NewTagName=\"B\")",
                        "+GameplayTagRedirects=(OldTagName=\"B\",NewTagName=\"A\")")))
                .containsExactly("t.ini:3:23  Tag redirects make a loop: A → B → A.");
    }

    @Test
    void aSaveFromBeforeARenameOpensWithTheNewName() {
        World before = worldWith(ini("+GameplayTagList=(Tag=\"Status.Burnt\")"));
        before.spawn("goblin", Trait.tags("Status.Burnt"));
        Path save = folder.resolve("save.json");
        Saves.write(before, save);
        World after =
                worldWith(ini("+GameplayTagRedirects=(OldTagName=\"Status.Burnt\",NewTagName=\"Status.Burning\")"));

        Saves.read(after, save);

        Entity goblin = after.entity("goblin").orElseThrow();
        assertThat(goblin.tagCounts().exact()).containsExactly(Tag.of("Status.Burning"));
    }

    @Test
    void fifteenThousandTagsMakeNoEntityLarger() {
        String[] lines = IntStream.range(0, 15_000)
                .mapToObj(i -> "+GameplayTagList=(Tag=\"Group" + i % 50 + ".Tag" + i + "\")")
                .toArray(String[]::new);
        World few = worldWith(ini(lines[14_999]));
        World many = worldWith(ini(lines));
        assertThat(many.registry().tags().all()).hasSize(15_050);

        long baseline = bytesPerSpawn(few);

        // The slack covers what the JIT compiler changes. One bit for each tag would be 1,875 bytes.
        assertThat(bytesPerSpawn(many)).isLessThan(baseline + 500);
    }

    private static long bytesPerSpawn(World world) {
        var threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        world.spawn(Trait.tags("Group49.Tag14999"));
        long before = threads.getCurrentThreadAllocatedBytes();
        for (int i = 0; i < 200; i++) {
            world.spawn(Trait.tags("Group49.Tag14999"));
        }
        return (threads.getCurrentThreadAllocatedBytes() - before) / 200;
    }
}
