package dev.cantrip.feature;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.RuleReference;
import dev.cantrip.feature.value.ScriptFunction;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Wrapper;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A declared kind of rule. Scripts get a function, named by the kind's id, that takes the rule's name and then the
 * parameters given here.
 *
 * @param <B> the builder of such a rule
 */
public final class RuleType<T extends Definition, B extends Definition.Builder<B>> {
    /** Makes a rule like the given one, whose code calls a script's function through {@link Wrapper#run}. */
    public interface Wrapping<T> {
        T wrap(T inner, Wrapper wrapper, ScriptFunction function);
    }

    private final Declarations game;
    private final String module;
    private final Kind<T> kind;
    private final Function<String, B> named;
    private final String sentence;
    private final String example;
    private final List<Option<?>> parameters = new ArrayList<>();

    /** The parameters that a sentence calls by the rule's own name. */
    private final Set<Option<?>> bodies = new HashSet<>();

    private ObjectType<RuleReference> type;
    private List<String> typings = List.of();
    private @Nullable BiFunction<B, OptionValues, T> build;
    private @Nullable BiFunction<B, Call, T> standIn;
    private @Nullable Function<T, OptionValues> parameterValues;
    private @Nullable Wrapping<T> wrapping;
    private boolean stored = true;

    // Set by options(), for the form that other features can add to.
    private @Nullable OptionsType own;
    private @Nullable Function<B, T> finishing;

    // Set in a copy that has such additions.
    private @Nullable RuleType<T, B> original;
    private List<Option<?>> added = List.of();

    RuleType(
            Declarations game,
            String module,
            Kind<T> kind,
            Function<String, B> named,
            String sentence,
            String example) {
        this.game = game;
        this.module = module;
        this.kind = kind;
        this.named = named;
        this.sentence = sentence;
        this.example = example.strip();
        type = objectType("A rule that `" + kind.id() + "` defines.", "");
    }

    private ObjectType<RuleReference> objectType(String words, String typeParameters) {
        return ObjectType.of(kind.typeName(), RuleReference.class, ObjectType.Style.THING, words)
                .calledBy(RuleReference::toString)
                .extending(WorldTypes.DEFINITION)
                .headed(kind.typeName() + typeParameters + " extends Definition<'" + kind.id() + "'>");
    }

    /** The usual form: one object of options, which are set on the builder. Other features can add to them. */
    public RuleType<T, B> options(OptionsType options, Function<B, T> finish) {
        own = options;
        finishing = finish;
        Option<OptionValues> all = Option.required("options", options.reads(given -> options.read(given.body())), "");
        return body(all)
                .builds((builder, given) -> finish.apply(builder.setAll(given.get(all))))
                .takenApartBy(rule -> OptionValues.NONE.with(all, rule.options()));
    }

    /** The same kind with more options. It is a mistake if it takes no object of options, or has one of those names. */
    @Internal
    public RuleType<T, B> withOptions(List<Option<?>> more) {
        if (own == null || finishing == null) {
            throw new CantripException("The kind " + Names.quote(kind.id()) + " takes no object of options to add to.");
        }
        for (Option<?> added : more) {
            if (own.options().stream().anyMatch(each -> each.name().equals(added.name()))) {
                throw new CantripException("The kind " + Names.quote(kind.id()) + " has the option "
                        + Names.quote(added.name()) + " already.");
            }
        }
        var copy = new RuleType<>(game, module, kind, named, sentence, example);
        copy.type = type;
        copy.typings = typings;
        copy.standIn = standIn;
        copy.wrapping = wrapping;
        copy.stored = stored;
        copy.original = this;
        copy.added = more;
        List<Option<?>> all =
                Stream.concat(own.options().stream(), more.stream()).toList();
        return copy.options(OptionsType.of(own.name(), own.sentence(), all), finishing);
    }

    /** Does it read a script's call just as that one does? */
    @Internal
    public boolean readsAs(RuleType<?, ?> other) {
        return Objects.requireNonNullElse(original, this).equals(Objects.requireNonNullElse(other.original, other))
                && added.equals(other.added);
    }

    /** Adds a parameter that sentences call by the rule's name, as in "effect 'Burn' has no option…". */
    public RuleType<T, B> body(Option<?> parameter) {
        bodies.add(parameter);
        return param(parameter);
    }

    /** Adds a parameter that sentences call by its own name, as in "the code of guard 'frail'…". */
    public RuleType<T, B> param(Option<?> parameter) {
        parameters.add(parameter);
        return this;
    }

    /** Makes the rule from the values of its parameters. */
    public RuleType<T, B> builds(BiFunction<B, OptionValues, T> how) {
        build = how;
        return this;
    }

    /**
     * Makes a harmless rule to take the place of one that has a mistake, so that {@code cantrip check} does not also blame
     * every rule that names it.
     */
    public RuleType<T, B> standIn(BiFunction<B, Call, T> how) {
        standIn = how;
        return this;
    }

    /** The reverse of {@link #builds}. It lets a script patch such a rule that was defined in Java. */
    public RuleType<T, B> takenApartBy(Function<T, OptionValues> how) {
        parameterValues = how;
        return this;
    }

    /** Lets scripts wrap such a rule with {@code around}. */
    public RuleType<T, B> wrappedBy(Wrapping<T> how) {
        wrapping = how;
        return this;
    }

    /** Says what such a rule is, for its type in the typings. Call it before {@link #members}. */
    public RuleType<T, B> meaning(String words) {
        type = objectType(words, "");
        return this;
    }

    /**
     * The same for a generic type.
     *
     * @param typeParameters those of the rule's type, in angle brackets
     * @param signature what stands after the function's name
     */
    public RuleType<T, B> meaning(String words, String typeParameters, String signature) {
        type = objectType(words, typeParameters);
        typings = List.of(signature);
        return this;
    }

    /** No state ever names such a rule, so there is nothing to rename or retire. */
    public RuleType<T, B> neverStored() {
        stored = false;
        return this;
    }

    /** Declares members of what the defining function returns. Their code is given the rule in force. */
    public Members<T> members() {
        return game.members(type).through(reference -> kind.type().cast(reference.definition()));
    }

    public Kind<T> kind() {
        return kind;
    }

    public ObjectType<RuleReference> type() {
        return type;
    }

    public boolean isStored() {
        return stored;
    }

    /** Those after the rule's name. */
    @Internal
    public List<Option<?>> parameters() {
        return List.copyOf(parameters);
    }

    @Internal
    public boolean isBody(Option<?> parameter) {
        return bodies.contains(parameter);
    }

    /** For each parameter, what writes the argument that would define that rule. Empty if the kind does not say. */
    @Internal
    public Optional<List<Consumer<ValueWriter>>> argumentsFor(Definition rule) {
        return Optional.ofNullable(parameterValues)
                .map(how -> how.apply(kind.type().cast(rule)))
                .map(values -> parameters.stream()
                        .<Consumer<ValueWriter>>map(parameter -> out -> values.write(parameter, out))
                        .toList());
    }

    @Internal
    public boolean canBeWrapped() {
        return wrapping != null;
    }

    /** The patch that wraps the rule of that name in a script's function. */
    @Internal
    public Patch wrapper(String name, ScriptFunction function, Object fingerprint) {
        Wrapping<T> how = Objects.requireNonNull(wrapping);
        return Patch.around(kind, name, (inner, wrapper) -> how.wrap(inner, wrapper, function), fingerprint);
    }

    /** What scripts import the defining function from. */
    @Internal
    public String module() {
        return module;
    }

    /** The defining function, with the body that scripts supply for it. */
    @Internal
    public Member function(Member.Body body) {
        List<Member.Parameter> all = new ArrayList<>(List.of(new Member.Parameter("name", Types.TEXT)));
        parameters.forEach(each -> all.add(new Member.Parameter(
                each.name(), each.isRequired() ? each.type() : each.type().optional())));
        return new Member(
                null,
                kind.id(),
                Member.Form.METHOD,
                Member.Access.PURE,
                sentence,
                example,
                all,
                type,
                typings,
                true,
                body,
                null);
    }

    /** Reads a call of the defining function, whose first argument is that name. */
    @Internal
    public T define(String name, Origin origin, Call call) {
        if (build == null) {
            throw new CantripException("The kind " + Names.quote(kind.id()) + " does not say how to build a rule.");
        }
        B builder = named.apply(name).at(origin);
        String rule = kind.label() + " " + Names.quote(name);
        OptionValues values = OptionValues.NONE;
        for (int i = 0; i < parameters.size(); i++) {
            Option<?> parameter = parameters.get(i);
            Argument given = call.argument(i + 1, parameter.name())
                    .called(() -> bodies.contains(parameter) ? rule : "the " + parameter.name() + " of " + rule);
            values = given.isPresent() || parameter.isRequired() ? read(values, parameter, given) : values;
        }
        return build.apply(builder, values);
    }

    private static <V> OptionValues read(OptionValues values, Option<V> parameter, Argument given) {
        return values.with(parameter, parameter.type().read(given));
    }

    @Internal
    public Optional<T> standInFor(String name, Origin origin, Call call) {
        return Optional.ofNullable(standIn)
                .map(how -> how.apply(named.apply(name).at(origin), call));
    }
}
