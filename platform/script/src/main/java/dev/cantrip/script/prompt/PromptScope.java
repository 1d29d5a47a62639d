package dev.cantrip.script.prompt;

import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.module.Corrections;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.Declared;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** The names that a prompt has without an import, and the listing of names for completion. */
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

    public static PromptScope of(ScriptContext context) {
        return context.part(PromptScope.class, PromptScope::new);
    }

    private PromptScope(ScriptContext context) {
        this.context = context;
        binding = context.binding();
        ProxyExecutable lookUp = arguments -> lookUp(arguments[0].asString());
        library = context.sandbox().library("scope.js", lookUp, binding.library("isApi"));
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

    /** Undefined if nothing has the name. Of rules that share one the effect is given, since it has the most members. */
    private Value lookUp(String name) {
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
                        || world.entity(name).isPresent()
                        || world.players().named(name).isPresent()
                        || !world.registry().withName(name).isEmpty());
        return givesWay ? all.stream().filter(module -> !module.equals(Declared.BUILT_IN)).toList() : all;
    }

    private List<String> allModulesExporting(String name) {
        return binding.exports().entrySet().stream()
                .filter(module -> module.getValue().stream()
                        .anyMatch(export -> export.name().equals(name)))
                .map(Map.Entry::getKey)
                .toList();
    }

    /**
     * Lets a variable that is undefined, or holds a dead entity or player, give way to what has its name now. Without this, one
     * failed {@code var goblin = spawn('goblin')} would hide the goblin for good.
     *
     * @param line what is about to run; only names that lines use are looked at, so a line costs the same however many
     *     variables there are
     */
    void refreshVariables(String line) {
        List<String> used =
                IDENTIFIER.matcher(line).results().map(MatchResult::group).toList();
        watched.addAll(used);
        watched.removeIf(name -> !refresh(name));
        // The line may yet declare them.
        watched.addAll(used);
    }

    /** Returns whether it is a variable that may have to give way later. */
    private boolean refresh(String name) {
        if (!library.invokeMember("isVariable", name).asBoolean()) {
            return false;
        }
        Value held = peek(global, name);
        Object target = binding.unwrap(held).orElse(null);
        Value named = held.isNull() || isGone(target) ? lookUp(name) : null;
        if (named != null && !named.isNull()) {
            library.invokeMember("assign", name, named);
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
        return members.values().stream()
                .filter(member -> IDENTIFIER.matcher(member.name()).matches())
                .toList();
    }

    List<Member> members(List<String> path) {
        Value value = global;
        for (int i = 0; i < path.size() && !value.isNull(); i++) {
            value = peek(value, path.get(i));
            if (i == 0 && value.isNull()) {
                value = lookUp(path.get(0));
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
