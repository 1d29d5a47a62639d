package dev.cantrip.repl.cli;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.partitioningBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.DynamicContainer;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs every example in the README and the manual. Each page is followed from top to bottom, in a folder of its own that
 * looks like a built checkout. {@code -Dpage=effects|time} runs only those pages. The reference is left out: its examples
 * are lines for the prompt, which {@code TypingsTest} runs.
 *
 * <ul>
 *   <li>{@code js}: a whole file, saved under the name that its first line gives in a comment, or else as a project of
 *       its own. It is then tested, run or checked. {@code js unchecked} is only saved, for a later block to use.
 *   <li>{@code java}: a whole class, or imports and then statements. It is compiled, and run if it can be.
 *   <li>{@code text}, straight after one of those: what it prints.
 *   <li>{@code console}: a {@link Transcript}, or the start of a {@link PageServer}.
 *   <li>{@code sh}: commands that {@code .ci/run} runs.
 * </ul>
 */
@Tag("slow")
class DocsIT {
    private static final List<String> NOT_CODE = List.of("", "text", "json", "xml", "properties");
    private static final Pattern TYPE =
            Pattern.compile("(?m)^(?:public |final )*(?:class|record|enum|interface) (\\w+)");

    @TempDir
    static Path scratch;

    /** JUnit would warn of each link that leads out of its folder. */
    @AfterAll
    static void removeLinks() throws Exception {
        new Shell(scratch).run("rm -f ./*/cantrip ./*/target/dist").exited(0);
    }

    private static List<Path> pages() throws IOException {
        String chosen = "(?!reference\\.md)(" + System.getProperty("page", ".*") + ")\\.md";
        return ManualTest.pages().stream()
                .filter(page -> page.getFileName().toString().matches(chosen))
                .toList();
    }

    @TestFactory
    List<DynamicContainer> examples() throws Exception {
        var containers = new ArrayList<DynamicContainer>();
        for (Path page : pages()) {
            String name = page.getFileName().toString();
            Path folder = Files.createDirectory(scratch.resolve(name)).toRealPath();
            new Shell(folder)
                    .with("DIST", Shell.DIST.toString())
                    .run(
                            "mkdir target && ln -s \"$DIST\" target && ln -s \"$DIST/cantrip\" . && cp -R \"$DIST/scripts\" .")
                    .exited(0);
            var server = new PageServer();
            containers.add(dynamicContainer(
                    name,
                    Block.in(Files.readString(page)).stream()
                            .filter(block -> !NOT_CODE.contains(block.kind()))
                            .map(block ->
                                    dynamicTest("line " + block.line(), () -> follow(name, block, folder, server)))
                            .onClose(server::close)));
        }
        return containers;
    }

    private static void follow(String page, Block written, Path folder, PageServer server) throws Exception {
        try {
            if (PageServer.isStartedBy(written)) {
                server.start(written, new Shell(folder));
                return;
            }
            Block block = server.withItsPort(written);
            switch (block.kind()) {
                case "js" -> Transcript.assertShows(block.prints(), script(block, folder));
                case "js unchecked" ->
                    save(block, folder.resolve(block.fileName().orElseThrow()));
                case "java" -> Transcript.assertShows(block.prints(), java(block, folder));
                case "console" -> new Transcript(block.code()).replay(new Shell(folder));
                case "sh" -> assertRunByCi(block);
                default -> throw new AssertionError("nothing runs a '" + block.kind() + "' block");
            }
        } catch (AssertionError failure) {
            throw new AssertionError(page + ":" + written.line() + " " + failure.getMessage(), failure);
        }
    }

    private static String script(Block block, Path folder) throws IOException {
        boolean isTest = Pattern.compile("(?m)^test\\(").matcher(block.code()).find();
        String name = block.fileName().orElse("line" + block.line() + (isTest ? "/page.test.js" : "/main.js"));
        String command = name.endsWith(".test.js") ? "test" : block.code().contains("export default") ? "run" : "check";
        return Result.ofCantrip(command, save(block, folder.resolve(name)))
                .exited(0)
                .out();
    }

    private static String java(Block block, Path folder) throws Exception {
        Matcher type = TYPE.matcher(block.code());
        boolean whole = type.find() && block.code().stripTrailing().endsWith("}") && !hasTopLevelStatement(block);
        String source = whole ? block.code() : wrapped(block.code());
        String name =
                block.fileName().orElse("line" + block.line() + "/" + (whole ? type.group(1) : "Example") + ".java");
        write(folder.resolve(name), source);
        String command = source.contains("void main(")
                ? "java -Dfile.encoding=UTF-8 -Dstdout.encoding=UTF-8"
                : "javac -encoding UTF-8 -proc:none -d classes";
        return new Shell(folder)
                .run("\"$JAVA_HOME\"/bin/" + command + " -cp 'classes:target/dist/lib/*' " + name)
                .exited(0)
                .out();
    }

    private static boolean hasTopLevelStatement(Block block) {
        return Pattern.compile("(?m)^(?!import |package |//)(\\S.*;$|try |for )")
                .matcher(block.code())
                .find();
    }

    private static String wrapped(String statements) {
        var imports = statements.lines().collect(partitioningBy(line -> line.startsWith("import "), joining("\n")));
        return imports.get(true) + "\nclass Example { public static void main(String[] args) throws Exception {\n"
                + imports.get(false) + "\n}}";
    }

    private static Path save(Block block, Path file) throws IOException {
        write(file, block.code());
        return file;
    }

    private static void assertRunByCi(Block block) throws IOException {
        String ci = Files.readString(Shell.CHECKOUT.resolve(".ci/run"));
        assertThat(block.code().lines().map(line -> line.replaceFirst("#.*", "").strip()))
                .as("commands that .ci/run runs")
                .allMatch(ci::contains);
    }

    private static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, text);
    }
}
