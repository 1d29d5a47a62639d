package dev.cantrip.repl.prompt.keep;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.repl.prompt.live.Imports;
import dev.cantrip.repl.prompt.live.Workbench;
import dev.cantrip.repl.prompt.syntax.Import;
import dev.cantrip.repl.prompt.syntax.Statements;
import dev.cantrip.repl.prompt.syntax.Token;
import dev.cantrip.repl.prompt.syntax.Tokenizer;
import dev.cantrip.script.prompt.NamesInCode.Use;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.script.prompt.Session.Meaning;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Registry;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * What a script must gain to define a typed rule: the rule's own code, after the typed rules, variables and tags that it
 * uses, and the imports for all of them. What cannot be carried over is thrown, as the second half of a sentence.
 */
final class KeptCode {
    private final Workbench bench;
    private final Session session;
    private final Registry registry;
    private final TypedCode typed;
    private final ScriptFile file;
    private final boolean importsRules;

    /** Each after those that it uses. */
    private final Map<Piece, String> statements = new LinkedHashMap<>();

    private final Set<Piece> begun = new HashSet<>();
    private final Map<String, Piece> variables = new HashMap<>();
    private final Map<String, Import> imports = new TreeMap<>();

    /** @param importsRules whether the project's rules are imported where they can be. Otherwise strings name them */
    KeptCode(Workbench bench, TypedCode typed, ScriptFile file, boolean importsRules) {
        this.bench = bench;
        this.session = bench.project().session();
        this.registry = bench.world().registry();
        this.typed = typed;
        this.file = file;
        this.importsRules = importsRules;
    }

    List<Import> imports() {
        return imports.values().stream()
                .sorted(Comparator.comparing(each -> each.specifier().startsWith(".")))
                .toList();
    }

    /** A call that another statement holds is not written twice. */
    List<String> statements() {
        return statements.entrySet().stream()
                .filter(each -> statements.keySet().stream()
                        .noneMatch(other -> !other.equals(each.getKey()) && other.contains(each.getKey())))
                .map(Map.Entry::getValue)
                .toList();
    }

    /** The typed rules that the statements define. */
    List<Definition> rules() {
        return bench.typedRules().all().stream()
                .filter(rule -> typed.definitionOf(rule)
                        .filter(piece -> statements.keySet().stream().anyMatch(kept -> kept.contains(piece)))
                        .isPresent())
                .toList();
    }

    /** The prompt's variables whose present values the statements export. */
    List<String> variables() {
        return variables.entrySet().stream()
                .filter(each -> session.meaningOf(each.getKey()) == Meaning.Other.VARIABLE)
                .filter(each -> typed.isLastToDeclare(each.getValue(), each.getKey()))
                .map(Map.Entry::getKey)
                .sorted()
                .toList();
    }

    /** Returns the variable that holds the rule in the script, if one does. */
    Optional<String> add(Definition rule) {
        Piece piece = typed.definitionOf(rule)
                .orElseThrow(() -> new CantripException("the code that made " + rule
                        + " cannot be told from the rest of its line. Type it again alone."));
        if (!isOneCall(piece)) {
            addStatement(piece);
            return Optional.empty();
        }
        Optional<String> variable = variableFor(rule, piece);
        variable.ifPresent(name -> variables.put(name, piece));
        write(piece, variable.map(name -> "const " + name + " = ").orElse("") + piece.text());
        return variable;
    }

    private static boolean isOneCall(Piece piece) {
        return Tokenizer.tokens(piece.text()).stream()
                .filter(token -> token.depth() == 0 && token.kind() != Token.Kind.NAME && !token.is("."))
                .map(Token::text)
                .toList()
                .equals(List.of("(", ")"));
    }

    /** The one that it was typed with, or else its own name. */
    private Optional<String> variableFor(Definition rule, Piece call) {
        String statement = typed.asDeclaration(typed.statementAround(call));
        return Stream.concat(
                        typed.namesIn(statement).declared().stream()
                                .filter(name -> session.meaningOf(name).equals(new Meaning.Rule(rule))),
                        Stream.of(rule.name())
                                .filter(Tokenizer::isName)
                                .filter(name -> session.meaningOf(name).equals(new Meaning.Rule(rule))))
                .filter(name -> !file.declares(name)
                        && variables.getOrDefault(name, call).equals(call))
                .findFirst();
    }

    private void addStatement(Piece statement) {
        String code = typed.asDeclaration(statement);
        if (file.contains(Statements.ended(code))) {
            return;
        }
        for (String name : typed.namesIn(code).declared()) {
            if (file.declares(name)) {
                throw clash(name);
            }
            if (!variables.computeIfAbsent(name, key -> statement).equals(statement)) {
                throw new CantripException("it uses two values of " + Names.quote(name)
                        + ", which was declared again in between. Type the rule again.");
            }
        }
        write(statement, code);
    }

    private CantripException clash(String name) {
        return new CantripException("it uses " + Names.quote(name) + ", which means something else in " + file.name()
                + ". Give it another name here, or choose another file.");
    }

    private void write(Piece piece, String code) {
        if (!begun.add(piece)) {
            return;
        }
        addWhatStringsName(piece, code);
        var written = new StringBuilder(code);
        List<Use> uses = new ArrayList<>(typed.namesIn(code).free());
        uses.sort(Comparator.comparingInt(Use::start));
        for (Use use : uses) {
            String meant = resolve(use, piece);
            int start = use.start() + written.length() - code.length();
            written.replace(start, start + use.name().length(), meant);
        }
        boolean declares = code.matches("(?s)(const|let|var|class|function|async\\s+function)\\b.*");
        statements.put(piece, (declares ? "export " : "") + Statements.ended(written.toString()));
    }

    /** A rule that only replaces the project's is left, since the script loads without it. */
    private void addWhatStringsName(Piece piece, String code) {
        Set<String> strings = TypedCode.stringsIn(code);
        List<String> words = Tokenizer.tokens(code).stream().map(Token::text).toList();
        typed.tagDeclarationsOf(strings).forEach(this::addStatement);
        for (Definition rule : bench.typedRules().all()) {
            boolean named = strings.contains(rule.name())
                    || (rule instanceof AttributeSet set
                            && set.attributes().keySet().stream()
                                    .anyMatch(attribute -> strings.contains(set.name() + "." + attribute)
                                            || (isOnlyTyped(attribute)
                                                    && (strings.contains(attribute) || words.contains(attribute)))));
            if (named
                    && isNew(rule)
                    && typed.definitionOf(rule).filter(piece::contains).isEmpty()) {
                add(rule);
            }
        }
    }

    private boolean isOnlyTyped(String attribute) {
        return registry.all(AttributeSet.KIND).stream()
                .filter(set -> set.attributes().containsKey(attribute))
                .allMatch(this::isNew);
    }

    private boolean isNew(Definition rule) {
        return bench.typedRules().all().contains(rule)
                && bench.typedRules().hiddenBy(rule).isEmpty();
    }

    /** Sees to it that the script has what a name stands for, and returns how the script says it. */
    private String resolve(Use use, Piece user) {
        String name = use.name();
        Meaning meaning = session.meaningOf(name);
        if (meaning instanceof Meaning.Rule found) {
            Optional<String> variable = isNew(found.rule()) ? add(found.rule()) : exported(found.rule(), name);
            return variable.orElse(Statements.quote(found.rule().name()));
        }
        if (meaning instanceof Meaning.Export export) {
            addImport(name, export);
        } else if (meaning == Meaning.Other.VARIABLE) {
            addStatement(typed.declarationOf(use, user));
        } else if (meaning == Meaning.Other.ENTITY) {
            throw new CantripException(
                    "it uses " + Names.quote(name) + ", and entities and players are in scope only at"
                            + " the prompt. Use the function's own arguments, or world.entity(NAME) inside it.");
        } else if (meaning == Meaning.Other.NOTHING && !file.declares(name)) {
            throw new CantripException("it uses " + Names.quote(name) + ", which is not defined.");
        }
        return name;
    }

    /** The variable for one of the project's rules, if a module exports it under that name. */
    private Optional<String> exported(Definition rule, String name) {
        Optional<Meaning.Export> export = session.exportOf(rule, name)
                .filter(found -> isOwn(found)
                        || file.importedAs(name).filter(name::equals).isPresent()
                        || (importsRules && !file.declares(name)));
        export.ifPresent(found -> addImport(name, found));
        return export.map(found -> name);
    }

    private boolean isOwn(Meaning.Export export) {
        return export.module().equals(file.path().toString());
    }

    private void addImport(String variable, Meaning.Export export) {
        // An export is declared even if it is TypeScript's, such as an enum, which the file's outline does not see.
        boolean isDeclaredHere = isOwn(export) && export.name().equals(variable);
        if (isDeclaredHere || file.declares(variable)) {
            boolean isSame =
                    file.importedAs(variable).map(export.name()::equals).orElse(isDeclaredHere);
            if (!isSame) {
                throw clash(variable);
            }
            return;
        }
        Path folder = Objects.requireNonNull(file.path().getParent());
        String specifier = bench.imports()
                .fileOf(export.module())
                .map(module -> Imports.specifier(folder, module))
                .orElse(export.module());
        imports.computeIfAbsent(specifier, key -> new Import(specifier, attributesFor(export), new TreeMap<>()))
                .names()
                .put(variable, export.name());
    }

    private static String attributesFor(Meaning.Export export) {
        return export.module().endsWith(".json") ? "{ type: 'json' }" : "";
    }
}
