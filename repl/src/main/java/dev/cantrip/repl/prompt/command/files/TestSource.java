package dev.cantrip.repl.prompt.command.files;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.repl.prompt.live.Imports;
import dev.cantrip.repl.prompt.live.Transcript;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.sheet.EntitySheet;
import dev.cantrip.repl.prompt.syntax.Import;
import dev.cantrip.repl.prompt.syntax.Snippet;
import dev.cantrip.repl.prompt.syntax.Statements;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.runtime.PluginInfo;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.prompt.PromptScope;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.script.prompt.TopLevelAwait;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The text of an exported test. */
final class TestSource {

    private static final int MOST_ENTITIES = 100;
    private static final int DIGITS = 6;
    private static final Pattern EMPTY_VALUE = Pattern.compile("=\\s*(?:undefined|null)\\b");
    private static final Pattern IMPORT_CALL = Pattern.compile("(\\bimport\\(\\s*)(['\"])([^'\"]*)\\2");

    private final Project project;
    private final Imports typedImports;
    private final World world;
    private final ApiIndex api;
    private final List<Snippet> steps;
    private final long seed;

    TestSource(Workbench bench) {
        this.project = bench.project();
        this.typedImports = bench.imports();
        this.world = bench.world();
        this.api = ApiIndex.of(world.registry().features());
        this.seed = bench.transcript().seed();
        this.steps = bench.transcript().lines().stream()
                .map(line -> Snippet.of(line.script()))
                .toList();
    }

    /** The project's scripts, and the other files that lines imported. */
    Set<Path> scripts() {
        var scripts = new HashSet<>(project.scripts());
        for (Snippet step : steps) {
            Stream<String> called = IMPORT_CALL.matcher(step.code()).results().map(call -> call.group(3));
            Stream.concat(step.imports().stream().map(Import::specifier), called)
                    .flatMap(specifier -> typedImports.fileOf(specifier).stream())
                    .forEach(scripts::add);
        }
        return scripts;
    }

    /** The imports say how the test names each of its {@link #scripts}. */
    String write(String title, Map<Path, String> imports) {
        List<String> plugins = project.plugins().list().stream()
                .filter(plugin -> plugin.scope() != PluginInfo.Scope.PROJECT)
                .map(plugin -> "requirePlugin(" + Statements.quote(plugin.id()) + ");")
                .toList();
        var lines = new ArrayList<>(
                List.of("// @ts-nocheck: entities and rules are in scope by name, which an editor cannot know."));
        apiNames(!plugins.isEmpty())
                .forEach((module, names) -> lines.add(
                        "import { " + String.join(", ", names) + " } from " + Statements.quote(module) + ";"));
        for (Path module : project.modules()) {
            String scene = project.scene().filter(module::equals).isPresent() ? Transcript.SCENE + " from " : "";
            lines.add("import " + scene + Statements.quote(imports.getOrDefault(module, "")) + ";");
        }
        List<Import> modules = steps.stream()
                .flatMap(step -> step.imports().stream())
                .map(TestSource::moduleOf)
                .distinct()
                .toList();
        for (Import module : modules) {
            Map<String, String> whole = Map.of(variableOf(module, modules), Session.WHOLE_MODULE);
            lines.add(new Import(reach(module.specifier(), imports), module.attributes(), whole).statement());
        }
        lines.add("");
        if (!plugins.isEmpty()) {
            lines.addAll(plugins);
            lines.add("");
        }
        boolean awaits = steps.stream().anyMatch(step -> TopLevelAwait.isIn(step.code()));
        lines.add("test(" + Statements.quote(title) + (awaits ? ", async () => {" : ", () => {"));
        lines.add("  promptScope();");
        lines.add("  world.seed(" + seed + ");");
        lines.addAll(replay(modules, imports));
        lines.add("");
        lines.add("  expect(world.time)." + matcher(world.time()));
        lines.add("  expect(world.entities.length).toBe(" + world.entityCount() + ");");
        world.entities().stream().limit(MOST_ENTITIES).forEach(entity -> lines.addAll(assertions(entity)));
        lines.add("});");
        return String.join("\n", lines) + "\n";
    }

    private static Import moduleOf(Import statement) {
        return new Import(statement.specifier(), statement.attributes(), Map.of());
    }

    /** The variable that holds the whole of a module that lines imported. */
    private static String variableOf(Import statement, List<Import> modules) {
        return "$module" + (modules.indexOf(moduleOf(statement)) + 1);
    }

    private String reach(String specifier, Map<Path, String> imports) {
        return typedImports.fileOf(specifier).map(imports::get).orElse(specifier);
    }

    /** A function cannot hold an import statement, so its variables are set where it was typed. */
    private String codeOf(Snippet step, List<Import> modules, Map<Path, String> imports) {
        var code = new StringBuilder();
        for (Import statement : step.imports()) {
            statement
                    .names()
                    .forEach((variable, name) -> code.append("var " + variable + " = ")
                            .append(variableOf(statement, modules))
                            .append(name.equals(Session.WHOLE_MODULE) ? "" : member(name))
                            .append(";\n"));
        }
        return code
                + IMPORT_CALL
                        .matcher(code.isEmpty() ? step.code() : step.code().strip())
                        .replaceAll(call -> Matcher.quoteReplacement(
                                call.group(1) + call.group(2) + reach(call.group(3), imports) + call.group(2)));
    }

    private static String member(String key) {
        return Tokenizer.isWord(key) ? "." + key : "[" + Statements.quote(key) + "]";
    }

    /** By the module that exports them. */
    private Map<String, Set<String>> apiNames(boolean plugins) {
        var names = new TreeSet<>(List.of("expect", "promptScope", "test", "world"));
        if (plugins) {
            names.add("requirePlugin");
        }
        Map<String, Set<String>> byModule = new TreeMap<>(Map.of("cantrip", names));
        steps.stream()
                .flatMap(step -> step.used().stream())
                .filter(name -> !PromptScope.TEST_WORDS.contains(name))
                .flatMap(name -> api.export(name).stream())
                .forEach(export -> byModule.computeIfAbsent(export.module(), module -> new TreeSet<>())
                        .add(export.name()));
        return byModule;
    }

    /**
     * In a function, a variable hides the entity or rule of its name from the very start, and a module may not assign to
     * a name that was never declared. Either kind is declared at the top, with the value that the prompt would give it.
     * A variable that was emptied gives way to what has its name, as it does at the prompt before each line.
     */
    private List<String> replay(List<Import> modules, Map<Path, String> imports) {
        var lines = new ArrayList<String>();
        var seen = new HashSet<String>();
        var declared = new HashSet<String>();
        var emptied = new HashSet<String>();
        for (Snippet step : steps) {
            var set = new TreeSet<>(step.declared());
            set.addAll(step.assigned());
            for (String name : set) {
                boolean isNew = declared.add(name);
                if (isNew && seen.contains(name)) {
                    lines.add(Math.min(1, lines.size()), "  var " + name + " = globalThis." + name + ";");
                } else if (isNew && !step.declared().contains(name)) {
                    lines.add("  var " + name + ";");
                }
            }
            step.used().stream()
                    .filter(emptied::contains)
                    .forEach(
                            name -> lines.add("  if ('%1$s' in globalThis) %1$s ??= globalThis.%1$s;".formatted(name)));
            if (EMPTY_VALUE.matcher(step.code()).find()) {
                emptied.addAll(set);
            }
            seen.addAll(step.used());
            lines.add(Statements.indented(codeOf(step, modules, imports)));
        }
        return lines;
    }

    private List<String> assertions(Entity entity) {
        String name = entity.name();
        boolean hidden = api.topic("", name).isPresent()
                || steps.stream()
                        .anyMatch(step -> step.declared().contains(name)
                                || step.assigned().contains(name));
        String subject = Tokenizer.isName(name) && !hidden ? name : "world.entity(" + Statements.quote(name) + ")";
        var lines = new ArrayList<>(List.of(""));
        for (Attribute attribute : EntitySheet.shown(entity)) {
            String member = member(Vocabulary.nameOn(entity, attribute));
            lines.add("  expect(" + subject + member + ")." + matcher(entity.get(attribute)));
        }
        TagCounts held = entity.tagCounts();
        held.exact()
                .forEach(tag ->
                        lines.add("  expect(" + subject + ".has(" + Statements.quote(tag.name()) + ")).toBe(true);"));
        // An absent tag stands for all of its descendants.
        String absent = world.registry().tags().all().stream()
                .filter(tag -> !held.holds(tag) && (tag.parent() == null || held.holds(tag.parent())))
                .map(Tag::name)
                .sorted()
                .map(Statements::quote)
                .collect(Collectors.joining(", "));
        if (!absent.isEmpty()) {
            lines.add("  expect(" + subject + ".has({ any: [" + absent + "] })).toBe(false);");
        }
        return lines;
    }

    private static String matcher(double value) {
        BigDecimal exact = BigDecimal.valueOf(value).stripTrailingZeros();
        if (exact.scale() <= DIGITS) {
            return "toBe(" + exact.toPlainString() + ");";
        }
        return "toBeCloseTo("
                + exact.setScale(DIGITS + 1, RoundingMode.HALF_UP)
                        .stripTrailingZeros()
                        .toPlainString() + ", " + DIGITS + ");";
    }
}
