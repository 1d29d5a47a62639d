package dev.cantrip.script.binding;

import dev.cantrip.feature.EventType;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.Event;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.FeatureSet;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;

/**
 * The members that one context can call, found by name in the features in force.
 */
final class Catalogue {
    /** A member's name, with that of its type or module. */
    private record Key(String owner, String name) {}

    private final Binding binding;
    private final Function<RuleType<?, ?>, Member.Body> definer;
    private final Map<Key, NativeFunction> functions = new HashMap<>();
    /** One that is no longer bound lives only as long as an object of it, since it may be a removed plugin's. */
    private final List<WeakReference<BoundType>> types = new ArrayList<>();

    private final IdentityHashMap<ObjectType<?>, BoundType> bound = new IdentityHashMap<>();

    /** By the name of a type, or the specifier of a module in quotes; and then by {@link #keyOf}. */
    private Map<String, Map<String, Member>> byOwner = Map.of();

    private FeatureSet features;

    Catalogue(Binding binding, FeatureSet features, Function<RuleType<?, ?>, Member.Body> definer) {
        this.binding = binding;
        this.definer = definer;
        this.features = features;
        index();
    }

    FeatureSet features() {
        return features;
    }

    /** Takes other features. Returns the types that have members which those do not have, with the members' names. */
    Map<BoundType, List<String>> use(FeatureSet next) {
        features = next;
        types.removeIf(type -> type.get() == null);
        index();
        functions.forEach(this::resolve);
        Map<BoundType, List<String>> outdated = new LinkedHashMap<>();
        for (BoundType type :
                types.stream().map(WeakReference::get).filter(Objects::nonNull).toList()) {
            Collection<Member> now = membersOf(type.declared).values();
            if (!new BoundType(type.declared, now).members.equals(type.members)) {
                bound.remove(type.declared, type);
                type.isOutdated = true;
                outdated.put(
                        type,
                        type.members.stream()
                                .filter(each -> !now.contains(each))
                                .map(Member::name)
                                .toList());
                type.members = type.members.stream().filter(now::contains).toList();
            }
        }
        return outdated;
    }

    private void index() {
        byOwner = new LinkedHashMap<>();
        features.events().stream()
                .filter(event -> event.type().name().isEmpty())
                .forEach(event -> byOwner.put("event " + event.name(), fieldsOf(event)));
        for (Declared feature : features.features()) {
            Map<String, Member> exports =
                    byOwner.computeIfAbsent(ownerOf(feature.module()), key -> new LinkedHashMap<>());
            features.rulesOf(feature).forEach(rule -> addDefiner(exports, rule));
            feature.all(Member.class).forEach(member -> {
                ObjectType<?> owner = member.owner();
                (owner == null ? exports : byOwner.computeIfAbsent(owner.name(), key -> new LinkedHashMap<>()))
                        .put(keyOf(member), member);
            });
        }
    }

    private void addDefiner(Map<String, Member> exports, RuleType<?, ?> rule) {
        exports.put(rule.kind().id(), rule.function(definer.apply(rule)));
    }

    static String ownerOf(String module) {
        return "'" + module + "'";
    }

    /** A way of printing has no name, and goes by its form. */
    static String keyOf(Member member) {
        return member.name().isEmpty() ? keyOf(member.form()) : member.name();
    }

    static String keyOf(Member.Form form) {
        return " " + form;
    }

    /** What each module exports, by its specifier. */
    Map<String, List<Member>> exports() {
        Map<String, List<Member>> modules = new LinkedHashMap<>();
        features.features().forEach(feature -> modules.put(feature.module(), exportsOf(feature.module())));
        return modules;
    }

    List<Member> exportsOf(String module) {
        return List.copyOf(byOwner.getOrDefault(ownerOf(module), Map.of()).values());
    }

    /** See {@link FunctionMembers}. */
    Collection<Member> membersOfFunction(String path) {
        return byOwner.getOrDefault(path, Map.of()).values();
    }

    /** As the features in force have them. */
    Map<String, Member> membersOf(ObjectType<?> type) {
        Map<String, Member> members = new LinkedHashMap<>();
        type.parent().ifPresent(parent -> members.putAll(membersOf(parent)));
        members.putAll(byOwner.getOrDefault(ownerOf(type), Map.of()));
        return members;
    }

    private static <E extends Event> Map<String, Member> fieldsOf(EventType<E> event) {
        Map<String, Member> members = new LinkedHashMap<>();
        Members<E> fields = Members.of(member -> members.put(member.name(), member), event.type(), event.type(), null);
        event.fields().forEach(field -> addField(fields, field));
        return members;
    }

    private static <E, V> void addField(Members<E> fields, EventType.Field<E, V> field) {
        fields.property(field.name(), "", field.type(), field.getter());
    }

    BoundType bind(ObjectType<?> type) {
        BoundType known = bound.get(type);
        if (known == null) {
            known = new BoundType(type, membersOf(type).values());
            types.add(new WeakReference<>(known));
            bound.put(type, known);
        }
        return known;
    }

    /** @param module that exports it, if it has no owner */
    NativeFunction functionOf(Member member, String module) {
        ObjectType<?> type = member.owner();
        String owner = type == null ? ownerOf(module) : ownerOf(type);
        return functions.computeIfAbsent(new Key(owner, keyOf(member)), key -> {
            var function = new NativeFunction(binding, member.name(), null);
            resolve(key, function);
            return function;
        });
    }

    private void resolve(Key key, NativeFunction function) {
        function.mean(byOwner.getOrDefault(key.owner, Map.of()).get(key.name));
    }

    /** The type of an event has no name, and goes by the event's. */
    private String ownerOf(ObjectType<?> type) {
        if (!type.name().isEmpty() || type.style() != ObjectType.Style.PLAIN) {
            return type.name();
        }
        for (EventType<?> event : features.events()) {
            if (event.type().equals(type)) {
                return "event " + event.name();
            }
        }
        return "";
    }

    /** Lets go of every feature. No member can be called afterwards. */
    void clear() {
        features = FeatureSet.BUILT_IN;
        byOwner = Map.of();
        functions.forEach(this::resolve);
        types.stream().map(WeakReference::get).filter(Objects::nonNull).forEach(type -> type.members = List.of());
        bound.clear();
    }
}
