package dev.cantrip.feature;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.state.StateDeclaration;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Player;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.rules.AddedOption;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.RefusalKind;
import dev.cantrip.world.rules.SpawnOptions;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Takes what one {@link Feature} adds. A name that two features claim is a mistake that gives both. */
public final class Declarations {
    private final Declared declared;

    @Internal
    public Declarations(Declared declared) {
        this.declared = declared;
    }

    /** Declares a kind of rule that is nothing but its options. Scripts define one with {@code kind(name, options)}. */
    public RuleType<PlainRule, PlainRule.Builder> rule(
            Kind<PlainRule> kind, String sentence, String example, Option<?>... options) {
        var type = OptionsType.of(kind.typeName() + "Options", "The options of `" + kind.id() + "`.", List.of(options));
        return rule(kind, name -> PlainRule.named(kind, name), sentence, example)
                .options(type, PlainRule.Builder::build)
                .standIn((builder, call) -> builder.build());
    }

    /**
     * Declares a kind of rule that has a class of its own. The result must be told what scripts give for one.
     *
     * @param named starts the rule of that name
     * @param sentence says what the function that defines one does
     */
    public <T extends Definition, B extends Definition.Builder<B>> RuleType<T, B> rule(
            Kind<T> kind, Function<String, B> named, String sentence, String example) {
        var type = new RuleType<>(this, declared.module(), kind, named, sentence, example);
        declared.claim(exportClaim(kind.id()));
        declared.claim("the type " + Names.quote(kind.typeName()));
        return declared.add(RuleType.class, "the kind of rule " + Names.quote(kind.id()), type);
    }

    /**
     * Adds an option to a kind of rule that takes an object of options, such as {@code effect}. Read it from a rule with
     * {@code rule.options()}, and in Java give it with the builder's {@code set}.
     */
    public void ruleOption(Kind<?> kind, Option<?> option) {
        String claim = "the option " + Names.quote(option.name()) + " of " + kind.id();
        declared.add(AddedOption.class, claim, new AddedOption(kind, option));
    }

    /** Declares a kind of name that state holds, other than a rule's, so that users can rename and retire one. */
    public void names(NameKind kind) {
        declared.add(NameKind.class, "the kind of rule " + Names.quote(kind.id()), kind);
    }

    /** Declares state for each entity, player, world or game. */
    public <O, P> StateDeclaration<O, P> state(StateKey<O, P> key) {
        var hooks = new StateHooks<>(key, declared.isBuiltIn(), declared.origin());
        declared.add(StateHooks.class, "the " + key, hooks);
        return new StateDeclaration<>(hooks);
    }

    /**
     * Declares an option of {@code spawn}. The options of later features take effect first, so all are in place before an
     * entity's starting effects apply.
     */
    public <T> void spawnOption(Option<T> option, Function<T, Trait> trait) {
        spawnOptions(List.of(option), values -> trait.apply(values.get(option)));
    }

    /** Declares options of {@code spawn} that belong together. The function runs if any of them is given. */
    public void spawnOptions(List<Option<?>> options, Function<OptionValues, Trait> trait) {
        options.forEach(option -> declared.claim("the option " + Names.quote(option.name()) + " of spawn"));
        declared.add(SpawnOptions.class, "", new SpawnOptions(options, trait));
    }

    /** Declares an event for {@code on(name, …)}. Raise one with {@link World#emit}. */
    public <E extends Event> EventType<E> event(String name, Class<E> type, String sentence) {
        declared.claim("the event class " + type.getName());
        return declared.add(EventType.class, "the event " + Names.quote(name), new EventType<>(name, type, sentence));
    }

    /** Listens to an event, for as long as the feature is loaded. */
    public <E extends Event> void on(Class<E> type, Consumer<? super E> listener) {
        declared.source().on(type, listener);
    }

    /** Takes part in the events that are {@linkplain Entity#send sent} to entities. */
    public void onSend(Receiver receiver) {
        provide(Receiver.class, receiver);
    }

    /** Declares a kind of refusal, for {@link Reason#of}. */
    public void refusal(String kind) {
        declared.add(RefusalKind.class, "the kind of refusal " + Names.quote(kind), new RefusalKind(kind));
    }

    /** Offers an object to the features that ask {@link Registry#provided} for its interface. */
    public <T> void provide(Class<T> type, T service) {
        declared.add(type, "", service);
    }

    /** Takes the tags, rules and renames that come and go with the feature. */
    public Source rules() {
        return declared.source();
    }

    /** Declares members of every entity. Calculations have its properties and queries too. */
    public Members<Entity> entities() {
        return Members.of(
                this::add,
                WorldTypes.VIEW_OBJECT,
                WorldTypes.ENTITY_OBJECT,
                self -> self instanceof Entity entity ? entity : ((View) self).entity());
    }

    public Members<Player> players() {
        return members(WorldTypes.PLAYER);
    }

    /** Declares members of {@code world}. */
    public Members<World> world() {
        return members(WorldTypes.WORLD);
    }

    /** Declares what scripts import: from {@code 'plugin:ID'} for a plugin, and from {@code 'host'} for an embedder. */
    public Members<World> exports() {
        return Members.of(this::add, null, null, null);
    }

    /** Declares members of any type, whichever feature made it. */
    public <T> Members<T> members(ObjectType<T> type) {
        return Members.of(this::add, type, type, null);
    }

    /** Declares a type for the typings that no member mentions. */
    public void type(ValueType<?> type) {
        declared.add(ValueType.class, "", type);
    }

    /** Declares what the prompt shows and does. */
    public PromptDeclarations prompt() {
        return new PromptDeclarations(declared);
    }

    /** Declares what clients may ask for, and how they show what they are sent. */
    public NetworkDeclarations network() {
        return new NetworkDeclarations(declared);
    }

    /**
     * Makes declarations that a game without scripts, a prompt or a network has no use for. A built-in feature's are put off
     * until something asks, which keeps start-up short. State and receivers cannot be declared here.
     */
    public void onDemand(Consumer<Declarations> more) {
        declared.defer(() -> more.accept(this));
    }

    private void add(Member member) {
        declared.add(Member.class, claimOf(member), declared.isBuiltIn() ? member : member.countingAsChange());
    }

    private String claimOf(Member member) {
        ObjectType<?> owner = member.owner();
        if (member.name().isEmpty()) {
            return "";
        }
        if (!member.name().matches("[A-Za-z_$][\\w$]*")) {
            throw new CantripException(Names.quote(member.name()) + " is not a name that a script can use.");
        }
        if (owner == null) {
            return exportClaim(member.name());
        }
        // An entity has these types' members too.
        String type = owner.equals(WorldTypes.VIEW_OBJECT) || owner.equals(WorldTypes.TAGGED)
                ? WorldTypes.ENTITY_OBJECT.name()
                : owner.name();
        return "the member " + Names.quote(member.name()) + " of " + type;
    }

    private String exportClaim(String name) {
        return "the export " + Names.quote(name) + " of " + Names.quote(declared.module());
    }
}
