package dev.cantrip.script.typings.index;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.EventType;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.exports.ScriptExports;
import dev.cantrip.world.Game;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.SpawnOptions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Every export, type and member that some features give to scripts. It never changes. */
public final class ApiIndex {
    /** The type whose members are the events. */
    public static final String EVENTS = "Events";

    private final FeatureSet features;
    private final List<Topic> exports = new ArrayList<>();
    private final Map<Declared, List<Topic>> byFeature = new LinkedHashMap<>();
    private final Map<String, NamedType> types;
    private final NamedType console;
    private final List<CantripException> clashes;

    /** Indexes those features, and the script module's own exports. */
    public static ApiIndex of(FeatureSet features) {
        return new ApiIndex(ScriptExports.addedTo(features));
    }

    /** Gives the index of whichever features the game has when it is asked, and makes none until then. */
    public static Supplier<ApiIndex> following(Game game) {
        return new Supplier<>() {
            private @Nullable FeatureSet indexed;
            private @Nullable ApiIndex index;

            @Override
            public ApiIndex get() {
                FeatureSet current = game.registry().features();
                if (index == null || !current.equals(indexed)) {
                    index = of(current);
                    indexed = current;
                }
                return index;
            }
        };
    }

    private ApiIndex(FeatureSet set) {
        features = set;
        // Cantrip's own come first, so that a type which a plugin only uses is not taken for the plugin's.
        List<Declared> inOrder = set.features().stream()
                .sorted(Comparator.comparing(feature -> !feature.isBuiltIn()))
                .toList();
        Map<ObjectType<?>, List<Topic>> members = new HashMap<>();
        for (Declared feature : inOrder) {
            for (Member member : membersOf(feature)) {
                ObjectType<?> owner = member.owner();
                List<Topic> topics = owner == null ? exports : members.computeIfAbsent(owner, key -> new ArrayList<>());
                Topic topic = Signatures.of(member, feature.module());
                topics.add(topic);
                byFeature.computeIfAbsent(feature, key -> new ArrayList<>()).add(topic);
            }
        }
        var collector = new TypeCollector(members);
        new SharedTypes(set, inOrder).all().forEach(type -> collector.add(type, "Cantrip"));
        inOrder.forEach(feature -> typesOf(feature).forEach(type -> collector.visit(type, feature)));
        console = collector.object(ScriptExports.CONSOLE, Declared.BUILT_IN);
        types = collector.types();
        clashes = collector.clashes();
    }

    /** The functions that define its kinds of rule, and all that it declared which has a name. */
    private List<Member> membersOf(Declared feature) {
        Stream<Member> definers = features.rulesOf(feature).map(rule -> rule.function((self, call) -> {}));
        return Stream.concat(definers, feature.all(Member.class))
                .filter(member -> !member.name().isEmpty())
                .toList();
    }

    private List<ValueType<?>> typesOf(Declared feature) {
        List<ValueType<?>> used = new ArrayList<>();
        for (Member member : membersOf(feature)) {
            Optional.ofNullable(member.owner()).ifPresent(used::add);
            member.parameters().forEach(parameter -> used.add(parameter.type()));
            Optional.ofNullable(member.result()).ifPresent(used::add);
        }
        for (EventType<?> event : feature.all(EventType.class).toList()) {
            event.fields().forEach(field -> used.add(field.type()));
        }
        feature.all(SpawnOptions.class).forEach(group -> group.options().forEach(option -> used.add(option.type())));
        feature.all(ValueType.class).forEach(used::add);
        return used;
    }

    /** The features, with the script module's own. */
    public FeatureSet features() {
        return features;
    }

    /** Of every module. */
    public List<Topic> exports() {
        return List.copyOf(exports);
    }

    /** The exports and members that each feature declares, Cantrip's own features first. */
    public Map<Declared, List<Topic>> byFeature() {
        return Collections.unmodifiableMap(byFeature);
    }

    /** Cantrip's own comes first, if several modules export that name. */
    public Optional<Topic> export(String name) {
        return exports.stream().filter(topic -> topic.name().equals(name)).findFirst();
    }

    /** The modules that scripts can import, Cantrip's own first. */
    public List<String> modules() {
        return Stream.concat(
                        Stream.of(Declared.BUILT_IN),
                        features.features().stream().map(Declared::module))
                .distinct()
                .toList();
    }

    /** All but the type of {@code console}, which belongs to no module. */
    public List<NamedType> types() {
        return types.values().stream()
                .filter(type -> !type.name().equals(console.name()))
                .toList();
    }

    public Optional<NamedType> type(String name) {
        return Optional.ofNullable(types.get(name));
    }

    /** Those that have names. */
    public List<NamedType> typesAmong(List<OptionsType> some) {
        return some.stream()
                .flatMap(options -> type(TypeCollector.bare(options.name())).stream())
                .distinct()
                .toList();
    }

    public NamedType console() {
        return console;
    }

    /** The exports, and then each type followed by its own members. */
    public List<Topic> topics() {
        Stream<Topic> ofTypes = types.values().stream()
                .flatMap(type -> Stream.concat(Stream.of(type.topic()), type.members().stream()));
        return Stream.concat(exports.stream(), ofTypes).toList();
    }

    /** A type's own members, and then those that it inherits. */
    public List<Topic> members(String type) {
        Map<String, Topic> byName = new LinkedHashMap<>();
        Set<String> visited = new HashSet<>();
        for (NamedType each = types.get(type);
                each != null && visited.add(each.name());
                each = types.get(each.parent())) {
            each.members().forEach(member -> byName.putIfAbsent(member.name(), member));
        }
        return List.copyOf(byName.values());
    }

    /** The members of the object that a property holds, or that a function returns. */
    public List<Topic> membersOfValue(Topic topic) {
        ValueType<?> type = topic.type();
        if (type == null) {
            return List.of();
        }
        return Alternatives.of(type).objectNames().stream()
                .filter(name -> type.writtenTyping().matches(Pattern.quote(name) + "(<.*>)?"))
                .limit(1)
                .flatMap(name -> members(name).stream())
                .toList();
    }

    /** An export or a type if the owner is empty, or else a member, which may be an inherited one. */
    public Optional<Topic> topic(String owner, String name) {
        if (owner.isEmpty()) {
            return export(name).or(() -> type(name).map(NamedType::topic));
        }
        return members(owner).stream()
                .filter(topic -> topic.name().equals(name))
                .findFirst();
    }

    /** Throws for every name that two different types have. The index holds the first of them. */
    public ApiIndex checked() {
        if (!clashes.isEmpty()) {
            throw CantripException.of(clashes);
        }
        return this;
    }
}
