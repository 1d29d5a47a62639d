package dev.cantrip.input;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.world.Player;
import java.util.List;

/** What scripts can do with input. */
final class InputApi {
    private static final ValueType<String> ACTION = Types.rule(InputAction.KIND);
    private static final ValueType<String> CONTEXT = Types.rule(InputContext.KIND);
    private static final String SWIMMING = "addPlayer('guest').contexts.push(inputContext('Swimming', []))";
    private static final String CHEATING = "addPlayer('guest').contexts.add(inputContext('Cheats', []), 100)";

    private static final ValueType<Contexts.Entry> ENTRY = ValueType.<Contexts.Entry>of(
                    "{ name: string; priority: number; since: Seconds }", Types.SECONDS)
            .writes((entry, out) -> {
                out.fields(3);
                out.text("name");
                out.text(entry.name());
                out.text("priority");
                out.number(entry.priority());
                out.text("since");
                out.number(entry.since());
            });

    private InputApi() {}

    static void declare(Declarations game) {
        declareRules(game);
        game.names(InputFeature.MAPPING_NAMES);
        game.event(
                        "input",
                        InputEvent.class,
                        "A step in an action's life. Each 'started' gets exactly one 'completed' or 'canceled'.")
                .field("player", WorldTypes.PLAYER, InputEvent::player)
                .field("action", ACTION, InputEvent::action)
                .field("value", ActionValue.TYPE, event -> ActionValue.of(event.type(), event.value()))
                .field("elapsed", Types.SECONDS, InputEvent::elapsed)
                .field("phase", Types.choice(InputEvent.Phase.class), InputEvent::phase);
        game.entities()
                .property(
                        "context",
                        "The current input context of the player that possesses it, else 'Default'.",
                        Types.TEXT,
                        Input::contextOf);
        game.players().printed(Player::name, InputApi::describe);
        Members<Input> player = game.players().through(Input::of);
        declareContexts(player.through(Input::contexts)
                .group(
                        "contexts",
                        "Contexts",
                        "A player's input contexts: a stack, and any others at fixed priorities."));
        declareKeys(player);
        declareActions(player);
    }

    private static void declareRules(Declarations game) {
        Option<OptionValues> options =
                Option.of("options", InputOptions.ACTION_OPTIONS, "").orElse(OptionValues.NONE);
        game.rule(
                        InputAction.KIND,
                        InputAction::named,
                        "Defines an action for contexts to map keys to.",
                        "inputAction('Charge', { triggers: [{ hold: 0.5 }] })")
                .meaning(
                        "Something that a player means to do, whatever the key.",
                        "<T extends keyof InputValues = keyof InputValues>",
                        "<T extends keyof InputValues = 'boolean'>(name: string, options?: InputActionOptions<T>): InputAction<T>")
                .body(options)
                .builds((action, values) -> InputOptions.action(action, values.get(options)))
                .standIn((action, call) -> action.build())
                .members()
                .property("type", "The form of its value.", InputOptions.ACTION_TYPE, InputAction::type);
        Option<List<Mapping>> mappings = Option.required("mappings", InputOptions.MAPPINGS, "");
        game.rule(
                        InputContext.KIND,
                        InputContext::named,
                        "Defines which keys mean which actions.",
                        "inputContext('Swimming', [{ key: 'SpaceBar', action: inputAction('Dive') }])")
                .meaning("Unreal's input mapping context.")
                .body(mappings)
                .builds((context, values) -> context.map(values.get(mappings).toArray(Mapping[]::new))
                        .build())
                .standIn((context, call) -> context.build());
        game.type(PipelineOptions.PIPELINE);
    }

    private static void declareContexts(Members<Contexts> contexts) {
        contexts.property(
                        "current",
                        "The top of the stack, or 'Default' when it is empty.",
                        Types.TEXT,
                        Contexts::current)
                .property("stack", "From the bottom up.", ENTRY.list(), Contexts::stack);
        contexts.action("push", "Puts a context on the stack, above the rest. False if it is there already.", SWIMMING)
                .param("context", CONTEXT)
                .returns(Types.BOOLEAN, Contexts::push);
        contexts.action(
                        "pop",
                        "Takes the top context off the stack, and returns its name.",
                        SWIMMING + "\nguest.contexts.pop()")
                .returns(Types.TEXT.optional(), Contexts::pop);
        contexts.action("add", "Makes a context active outside the stack, at a fixed priority.", CHEATING)
                .param("context", CONTEXT)
                .param("priority", Types.INTEGER)
                .does(Contexts::add);
        contexts.action("remove", "Takes back an `add`.", CHEATING + "\nguest.contexts.remove('Cheats')")
                .param("context", CONTEXT)
                .does(Contexts::remove);
    }

    private static void declareKeys(Members<Input> player) {
        player.action("press", "Presses a button, for the next frame to see.", """
                        addPlayer('guest').contexts.push(inputContext('Swimming', [{ key: 'SpaceBar', action: inputAction('Dive') }]))
                        guest.press('SpaceBar')
                        world.frames(1)""")
                .param("key", InputOptions.KEY_NAME)
                .does(Input::press);
        player.action(
                        "release",
                        "Lets go of a button.",
                        "addPlayer('guest').press('SpaceBar')\nguest.release('SpaceBar')")
                .param("key", InputOptions.KEY_NAME)
                .does(Input::release);
        player.action(
                        "axis",
                        "Moves a stick, the mouse or the wheel.",
                        "addPlayer('guest').axis('Gamepad_Left2D', [0.5, 1])")
                .param("key", InputOptions.KEY_NAME)
                .param("value", ActionValue.AXES)
                .does(Input::axis);
        player.action("flush", "Lets go of everything, as on losing focus.", "addPlayer('guest').flush()")
                .does(Input::flush);
    }

    private static void declareActions(Members<Input> player) {
        player.query(
                        "value",
                        "Gives an action's value as of the last frame.",
                        "addPlayer('guest').value(inputAction('Paddle', { type: 'axis2d' }))")
                .typed(
                        "<T extends keyof InputValues>(action: InputAction<T>): InputValues[T]",
                        "(action: RuleNames['inputAction']): any")
                .param("action", ACTION)
                .returns(
                        ActionValue.TYPE,
                        (input, action) -> ActionValue.of(
                                input.world
                                        .registry()
                                        .get(InputAction.KIND, action)
                                        .type(),
                                input.value(action)));
        player.action(
                        "remap",
                        "Moves a named mapping to another key. null unbinds it; undefined restores the default.",
                        """
                        inputContext('Swimming', [{ key: 'SpaceBar', action: inputAction('Dive'), name: 'Dive' }])
                        addPlayer('guest').remap('Dive', 'Q')""")
                .param("mapping", InputOptions.MAPPING_NAME)
                .param("key", InputOptions.KEY_NAME.unread().typed("Key | null | undefined"))
                .does(InputApi::remap);
    }

    private static void remap(Input input, String mapping, Argument key) {
        if (key.isPresent()) {
            input.remap(mapping, key.string());
        } else if (key.isUndefined()) {
            input.resetMapping(mapping);
        } else {
            input.unbind(mapping);
        }
    }

    private static String describe(Player player) {
        if (!player.exists()) {
            return "player " + player.name() + " (removed)";
        }
        return "player " + player.name()
                + player.entity().map(entity -> " as " + entity.name()).orElse("") + ", in context "
                + Input.of(player).contexts().current();
    }
}
