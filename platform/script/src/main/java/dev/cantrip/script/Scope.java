package dev.cantrip.script;

import dev.cantrip.effect.Effect;
import dev.cantrip.script.Session.Member;
import dev.cantrip.script.Wrappers.Handle;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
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
final class Scope {
    private static final Pattern IDENTIFIER = Pattern.compile("[\\p{L}_$][\\p{L}\\p{N}_$]*");
    private static final Set<String> UNLISTED = Set.of("constructor", Corrections.HELPERS);

    private final Realm realm;
    private final Wrappers wrappers;
    private final Value library;
    private final Value global;
    private final Set<String> watched = new HashSet<>();
    private int users;

    Scope(Realm realm) {
        this.realm = realm;
        wrappers = realm.wrappers();
        ProxyExecutable lookUp = arguments -> wrappers.toScript(lookUp(arguments[0].asString()));
        library = realm.sandbox().library("scope.js", lookUp, wrappers.bridge("isApi"));
        global = library.getMember("global");
    }

    void enter() {
        if (users++ == 0) {
            library.invokeMember("open");
        }
    }

    void leave() {
        if (--users == 0) {
            library.invokeMember("close");
        }
    }

    /** Of rules that share a name the effect is given, since only it has a member of its own. */
    private @Nullable Object lookUp(String name) {
        Object export = realm.exports().get(name);
        if (export != null) {
            return export;
        }
        Optional<Entity> entity = realm.game().world().entity(name);
        if (entity.isPresent()) {
            return entity.get();
        }
        Optional<Player> player = realm.game().world().players().named(name);
        if (player.isPresent()) {
            return player.get();
        }
        return realm.game().registry().withName(name).stream()
                .min(Comparator.comparing(rule -> !rule.kind().equals(Effect.KIND)))
                .map(rule -> new Rule(rule.kind(), name))
                .orElse(null);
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
        Object target = wrappers.unwrap(held).orElse(null);
        Object named = held.isNull() || isGone(target) ? lookUp(name) : null;
        if (named != null) {
            library.invokeMember("assign", name, wrappers.toScript(named));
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
        realm.exports()
                .forEach((name, export) -> add.accept(new Member(
                        name, export instanceof ApiFunction ? Member.Kind.FUNCTION : Member.Kind.VALUE, "")));
        realm.game()
                .world()
                .entities()
                .forEach(entity -> add.accept(new Member(entity.name(), Member.Kind.ENTITY, "")));
        realm.game()
                .world()
                .players()
                .all()
                .forEach(player -> add.accept(new Member(player.name(), Member.Kind.ENTITY, "")));
        realm.game().registry().all().forEach(rule -> add.accept(new Member(rule.name(), Member.Kind.RULE, "")));
        return members.values().stream()
                .filter(member -> IDENTIFIER.matcher(member.name()).matches())
                .toList();
    }

    List<Member> members(List<String> path) {
        Value value = global;
        for (int i = 0; i < path.size() && !value.isNull(); i++) {
            value = peek(value, path.get(i));
            if (i == 0 && value.isNull()) {
                value = realm.sandbox().context().asValue(wrappers.toScript(lookUp(path.get(0))));
            }
        }
        return membersOf(value);
    }

    private List<Member> membersOf(Value value) {
        return wrappers.handleOf(value).map(Handle::members).orElseGet(() -> {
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

    private Member.Kind kindOf(Value value) {
        Object target = wrappers.unwrap(value).orElse(null);
        if (target instanceof Entity || target instanceof Player) {
            return Member.Kind.ENTITY;
        }
        return target instanceof Rule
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
