package dev.cantrip.script.prompt;

import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.module.Corrections;
import dev.cantrip.script.prompt.Session.Meaning;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.Declared;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/**
 * The names that a prompt has without an import, and the listing of names for completion. A name means the first of: a
 * variable, the API, an entity, a player, a rule, a plugin's or the host's export, and an export of the project's.
 */
public final class PromptScope {
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");
    private static final Set<String> UNLISTED = Set.of("constructor", Corrections.HELPERS);

    /** Exports that a prompt seldom needs, which give way to anything of the user's that has the name. */
    public static final Set<String> TEST_WORDS = Set.of("it", "describe", "beforeEach", "afterEach");

    private final ScriptContext context;
    private final Binding binding;
    private final Value library;
    private final Value global;
    private final Set<String> watched = new HashSet<>();
    private int users;

    /** Null in a test, whose own context has the project's modules. */
    private @Nullable LoadedModules loaded;

    public static PromptScope of(ScriptContext context) {
        return context.part(PromptScope.class, PromptScope::new);
    }

    private PromptScope(ScriptContext context) {
        this.context = context;
        binding = context.binding();
        ProxyExecutable lookUp = arguments -> lookUp(arguments[0].asString());
        ProxyExecutable exists = arguments -> exists(arguments[0].asString());
        library = context.sandbox().library("scope.js", lookUp, exists, binding.library("isApi"));
        global = library.getMember("global");
    }

    public void enter() {
        if (users++ == 0) {
            library.invokeMember("open");
        }
    }

    public void leave() {
        if (--users == 0) {
            library.invokeMember("close");
        }
    }

    void takeExportsFrom(LoadedModules modules) {
        loaded = modules;
    }

    private Optional<ProjectExports> projectExports() {
        return (loaded == null ? Optional.of(context) : loaded.inForce()).map(ProjectExports::of);
    }

    private List<Path> exporters(String name) {
        return projectExports().map(all -> all.exporters(name)).orElse(List.of());
    }

    /** True for a name that two modules export too, so that it can be assigned. */
    private boolean exists(String name) {
        return !modulesExporting(name).isEmpty()
                || !inGame(name).isNull()
                || !exporters(name).isEmpty();
    }

    /** Undefined if nothing has the name. */
    private Value lookUp(String name) {
        Value found = inGame(name);
        List<Path> exporters = found.isNull() ? exporters(name) : List.of();
        if (exporters.isEmpty()) {
            return found;
        }
        Value own = projectExports().orElseThrow().valueOf(name);
        return loaded == null
                ? own
                : loaded.exportsOf(exporters.get(0))
                        .flatMap(exports -> memberOf(exports, name))
                        .orElseThrow();
    }

    /** Of rules that share a name the effect is given, since it has the most members. */
    private Value inGame(String name) {
        List<String> modules = modulesExporting(name);
        if (modules.size() > 1 && !modules.contains(Declared.BUILT_IN)) {
            throw new CantripException("Both " + Names.quote(modules.get(0)) + " and " + Names.quote(modules.get(1))
                    + " export " + Names.quote(name) + ": import the one that you mean under another name, with 'as'.");
        }
        if (modules.contains(Declared.BUILT_IN)) {
            return binding.exportsOf(Declared.BUILT_IN).getMember(name);
        }
        World world = context.game().world();
        Optional<Entity> entity = world.entity(name);
        Optional<Player> player = world.players().named(name);
        Optional<Definition> rule = context.game().registry().withName(name).stream()
                .min(Comparator.comparing(each -> !each.kind().equals(Effect.KIND)));
        if (entity.isEmpty() && player.isEmpty() && rule.isEmpty() && !modules.isEmpty()) {
            return binding.exportsOf(modules.get(0)).getMember(name);
        }
        return binding.toValue(out -> {
            if (entity.isPresent()) {
                WorldTypes.ENTITY.write(entity.get(), out);
            } else if (player.isPresent()) {
                WorldTypes.PLAYER.write(player.get(), out);
            } else {
                rule.ifPresentOrElse(found -> context.writeRule(found, out), out::nothing);
            }
        });
    }

    private List<String> modulesExporting(String name) {
        List<String> all = allModulesExporting(name);
        World world = context.game().world();
        boolean givesWay = TEST_WORDS.contains(name)
                && (all.size() > 1
                        || !exporters(name).isEmpty()
                        || world.entity(name).isPresent()
                        || world.players().named(name).isPresent()
                        || !world.registry().withName(name).isEmpty());
        return givesWay
                ? all.stream()
                        .filter(module -> !module.equals(Declared.BUILT_IN))
                        .toList()
                : all;
    }

    private List<String> allModulesExporting(String name) {
        return binding.exports().entrySet().stream()
                .filter(module -> module.getValue().stream()
                        .anyMatch(export -> export.name().equals(name)))
                .map(Map.Entry::getKey)
                .toList();
    }

    Meaning meaningOf(String name) {
        if (library.invokeMember("isBuiltIn", name).asBoolean()) {
            return Meaning.Other.LANGUAGE;
        }
        boolean isVariable = library.invokeMember("isVariable", name).asBoolean();
        Value value = isVariable ? variable(name) : lookUp(name);
        Object target = binding.unwrap(value).orElse(null);
        if (target instanceof RuleReference rule) {
            return new Meaning.Rule(context.game().registry().get(rule.kind(), rule.name()));
        }
        if (target instanceof Entity || target instanceof Player) {
            return Meaning.Other.ENTITY;
        }
        return isVariable ? Meaning.Other.VARIABLE : exportNamed(name).orElse(Meaning.Other.NOTHING);
    }

    private Optional<Meaning> exportNamed(String name) {
        List<String> modules = modulesExporting(name);
        Optional<String> module = modules.contains(Declared.BUILT_IN)
                ? Optional.of(Declared.BUILT_IN)
                : modules.stream()
                        .findFirst()
                        .or(() -> exporters(name).stream()
                                .findFirst()
                                .map(file -> projectExports().orElseThrow().specifierOf(file)));
        return module.map(found -> new Meaning.Export(found, name));
    }

    Value variable(String name) {
        return library.invokeMember("variable", name);
    }

    void declare(String name, Value value) {
        library.invokeMember("declare", name, value);
    }

    /** Empty if a module has no such export. */
    Optional<Value> memberOf(Value exports, String name) {
        Value found = library.invokeMember("pick", exports, name);
        return found.getArraySize() == 0 ? Optional.empty() : Optional.of(found.getArrayElement(0));
    }

    /** Calls an async function and gives its result. Scripts have no timers, so what is not settled at once never will be. */
    Value await(Value function) {
        Value result = library.invokeMember("start", function).getMember("result");
        if (result.isNull()) {
            throw new CantripException("The line awaits a promise that never settles. To let time pass, use :advance.");
        }
        return result.execute();
    }

    /**
     * Lets a variable that is undefined, or holds a dead entity or player, give way to what has its name now. Without this, one
     * failed {@code var goblin = spawn('goblin')} would hide the goblin for good.
     *
     * @param line what is about to run; only names that lines use are looked at, so a line costs the same however many
     *     variables there are
     * @param toExport is given such a variable when one of the project's modules exports its name
     */
    void refreshVariables(String line, BiConsumer<String, Path> toExport) {
        List<String> used =
                IDENTIFIER.matcher(line).results().map(MatchResult::group).toList();
        watched.addAll(used);
        watched.removeIf(name -> !refresh(name, toExport));
        // The line may yet declare them.
        watched.addAll(used);
    }

    /** Returns whether it is a variable that may have to give way later. */
    private boolean refresh(String name, BiConsumer<String, Path> toExport) {
        if (!library.invokeMember("isVariable", name).asBoolean()) {
            return false;
        }
        Value held = variable(name);
        Object target = binding.unwrap(held).orElse(null);
        Value named = held.isNull() || isGone(target) ? inGame(name) : null;
        if (named != null && !named.isNull()) {
            library.invokeMember("assign", name, named);
        } else if (held.isNull()
                && projectExports().flatMap(all -> all.rivalFor(name)).isEmpty()) {
            exporters(name).stream().findFirst().ifPresent(file -> toExport.accept(name, file));
        }
        return held.isNull() || target instanceof Entity || target instanceof Player;
    }

    private static boolean isGone(@Nullable Object held) {
        return held instanceof Entity entity ? !entity.exists() : held instanceof Player player && !player.exists();
    }

    List<Member> globals() {
        Map<String, Member> members = new LinkedHashMap<>();
        Consumer<Member> add = member -> members.putIfAbsent(member.name(), member);
        membersOf(global).forEach(add);
        binding.exports().values().stream()
                .flatMap(List::stream)
                .forEach(export -> add.accept(new Member(export.name(), kindOf(export), "")));
        context.game()
                .world()
                .entities()
                .forEach(entity -> add.accept(new Member(entity.name(), Member.Kind.ENTITY, "")));
        context.game()
                .world()
                .players()
                .all()
                .forEach(player -> add.accept(new Member(player.name(), Member.Kind.ENTITY, "")));
        context.game().registry().all().forEach(rule -> add.accept(new Member(rule.name(), Member.Kind.RULE, "")));
        projectExports()
                .ifPresent(all -> all.names().forEach(name -> {
                    Value value = all.exportsOf(all.exporters(name).get(0)).getMember(name);
                    add.accept(new Member(name, value.canExecute() ? Member.Kind.FUNCTION : Member.Kind.VALUE, ""));
                }));
        return members.values().stream()
                .filter(member -> IDENTIFIER.matcher(member.name()).matches())
                .toList();
    }

    List<Member> members(List<String> path) {
        Value value = global;
        for (int i = 0; i < path.size() && !value.isNull(); i++) {
            value = i == 0 ? variable(path.get(0)) : peek(value, path.get(i));
            if (i == 0 && value.isNull()) {
                value = lookUp(path.get(0));
            }
            Optional<Value> original = loaded == null ? Optional.empty() : loaded.originalOf(value);
            if (original.isPresent()) {
                // Only its own context can look into it without running a getter.
                PromptScope home = of(Objects.requireNonNull(loaded).inForce().orElseThrow());
                return home.membersOf(
                        path.stream().skip(i + 1L).reduce(original.get(), home::peek, (first, second) -> second));
            }
        }
        return membersOf(value);
    }

    private List<Member> membersOf(Value value) {
        return binding.keysOf(value)
                .map(keys -> keys.stream().map(PromptScope::memberOf).toList())
                .orElseGet(() -> {
                    Value levels = library.invokeMember("members", value);
                    return IntStream.range(0, (int) levels.getArraySize())
                            .mapToObj(i -> strings(levels.getArrayElement(i)))
                            .flatMap(List::stream)
                            .filter(name -> IDENTIFIER.matcher(name).matches() && !UNLISTED.contains(name))
                            .distinct()
                            .map(name -> new Member(name, kindOf(peek(value, name)), ""))
                            .toList();
                });
    }

    private static Member memberOf(Binding.Key key) {
        var declared = key.member();
        if (declared == null) {
            return new Member(key.name(), key.isAttribute() ? Member.Kind.ATTRIBUTE : Member.Kind.VALUE, "");
        }
        return new Member(
                key.name(),
                kindOf(declared),
                Objects.requireNonNull(declared.owner()).name());
    }

    private static Member.Kind kindOf(dev.cantrip.feature.member.Member declared) {
        return declared.form() == dev.cantrip.feature.member.Member.Form.METHOD
                ? Member.Kind.FUNCTION
                : Member.Kind.VALUE;
    }

    private Member.Kind kindOf(Value value) {
        Object target = binding.unwrap(value).orElse(null);
        if (target instanceof Entity || target instanceof Player) {
            return Member.Kind.ENTITY;
        }
        return target instanceof RuleReference
                ? Member.Kind.RULE
                : value.canExecute() ? Member.Kind.FUNCTION : Member.Kind.VALUE;
    }

    private Value peek(Value value, String key) {
        return library.invokeMember("peek", value, key);
    }

    private static List<String> strings(Value array) {
        return IntStream.range(0, (int) array.getArraySize())
                .mapToObj(i -> array.getArrayElement(i).asString())
                .toList();
    }
}
