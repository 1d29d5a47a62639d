package dev.cantrip.repl.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Checks the manual's links, its index and its generated page. {@link DocsIT} runs its examples. */
class ManualTest {
    private static final Path DOCS = Shell.CHECKOUT.resolve("docs");
    private static final Pattern LOCAL_LINK = Pattern.compile("\\]\\((?!\\w+:)([^)#\\s]*)(?:#([^)\\s]*))?\\)");
    private static final Pattern HEADING = Pattern.compile("(?m)^#+ +(.*)");
    private static final Pattern FENCED = Pattern.compile("(?ms)^ *```.*?^ *```$");

    /** A link to a file, and to a heading in it unless the anchor is empty. */
    private record Link(Path file, String anchor) {}

    static List<Path> pages() throws IOException {
        try (Stream<Path> top = Files.list(Shell.CHECKOUT);
                Stream<Path> manual = Files.list(DOCS)) {
            return Stream.concat(top, manual)
                    .filter(page -> page.toString().endsWith(".md"))
                    .sorted()
                    .toList();
        }
    }

    private static String prose(Path page) throws IOException {
        return FENCED.matcher(Files.readString(page)).replaceAll("");
    }

    private static List<Link> links(Path page) throws IOException {
        return LOCAL_LINK
                .matcher(prose(page))
                .results()
                .map(link -> new Link(
                        link.group(1).isEmpty()
                                ? page
                                : page.resolveSibling(link.group(1)).normalize(),
                        link.group(2) == null ? "" : link.group(2)))
                .toList();
    }

    /** As GitHub makes them: lower case, hyphens for spaces, no other punctuation, and a number on each repeat. */
    private static List<String> anchors(String prose) {
        List<String> anchors = new ArrayList<>();
        for (Matcher heading = HEADING.matcher(prose); heading.find(); ) {
            String plain = heading.group(1)
                    .strip()
                    .replaceAll("\\]\\([^)]*\\)", "")
                    .toLowerCase(Locale.ROOT)
                    .replaceAll("[^\\p{L}\\p{N}_ -]", "")
                    .replace(' ', '-');
            String anchor = plain;
            for (int repeat = 1; anchors.contains(anchor); repeat++) {
                anchor = plain + "-" + repeat;
            }
            anchors.add(anchor);
        }
        return anchors;
    }

    @Test
    void aHeadingsAnchorIsTheOneThatGitHubMakes() {
        assertThat(anchors("# Time, chance and `:why`\n## Tags in C++\n## A [run](a.md)\n### A run"))
                .containsExactly("time-chance-and-why", "tags-in-c", "a-run", "a-run-1");
    }

    @Test
    void everyLinkLeadsToAFileAndAHeadingThatExist() throws IOException {
        Map<Path, List<String>> anchors = new HashMap<>();
        for (Path page : pages()) {
            anchors.put(page, anchors(prose(page)));
        }
        List<String> broken = new ArrayList<>();
        for (Path page : pages()) {
            for (Link link : links(page)) {
                boolean exists = link.anchor().isEmpty()
                        ? Files.exists(link.file())
                        : anchors.getOrDefault(link.file(), List.of()).contains(link.anchor());
                if (!exists) {
                    String target = Shell.CHECKOUT.relativize(link.file())
                            + (link.anchor().isEmpty() ? "" : "#" + link.anchor());
                    broken.add(page.getFileName() + " links to " + target + "\n");
                }
            }
        }
        assertThat(broken).isEmpty();
    }

    @Test
    void theIndexLinksToEveryPage() throws IOException {
        Path index = DOCS.resolve("index.md");
        List<Path> linked = links(index).stream().map(Link::file).toList();

        assertThat(pages())
                .filteredOn(page -> page.startsWith(DOCS) && !page.equals(index) && !linked.contains(page))
                .as("the pages that docs/index.md lacks")
                .isEmpty();
    }

    @Test
    void theReferenceIsWhatTheDeclarationsGive() throws IOException {
        String generated = Result.ofCantrip("types", "--reference", Shell.CHECKOUT.resolve("scripts/arena"))
                .exited(0)
                .out();

        assertThat(Files.readString(DOCS.resolve("reference.md")))
                .withFailMessage("docs/reference.md is out of date. To write it again, run:"
                        + " ./cantrip types --reference scripts/arena > docs/reference.md")
                .isEqualToNormalizingNewlines(generated);
    }
}
