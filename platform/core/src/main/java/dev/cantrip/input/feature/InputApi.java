package dev.cantrip.input.feature;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.input.Contexts;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.input.InputEvent;
import dev.cantrip.input.Mapping;
import dev.cantrip.world.Player;
import java.util.List;

/** What scripts can do with input. */
public final class InputApi {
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

    public static void declare(Declarations game) {
        declareRules(game);
        game.event(
                        "input",
                        InputEvent.class,
                        "An input action is in one of its phases. Each 'started' is followed by exactly one 'completed' or 'canceled'.")
                .field("player", WorldTypes.PLAYER, InputEvent::player)
                .field("action", ACTION, InputEvent::action)
                .field("value", ActionValue.TYPE, event -> ActionValue.of(event.type(), event.value()))
                .field("elapsed", Types.SECONDS, InputEvent::elapsed)
                .field("phase", Types.choice(InputEvent.Phase.class), InputEvent::phase);
        game.entities()
                .property(
                        "context",
                        "The current input context of the player who controls the entity, or else 'Default'.",
                        Types.TEXT,
                        Input::contextOf);
        game.players().printed(Player::name, InputApi::describe);
        Members<Input> player = game.players().through(Input::of);
        declareContexts(
                player.through(Input::contexts)
                        .group(
                                "contexts",
                                "Contexts",
                                "A player's active input contexts. Most are on a stack, and others can be added at fixed priorities."));
        declareKeys(player);
        declareActions(player);
    }

    private static void declareRules(Declarations game) {
        Option<OptionValues> options =
                Option.of("options", InputOptions.ACTION_OPTIONS, "").orElse(OptionValues.NONE);
        game.rule(
                        InputAction.KIND,
                        InputAction::named,
                        "Defines an input action: something that a player can do, such as jumping. An input context maps keys to it.",
                        "inputAction('Charge', { triggers: [{ hold: 0.5 }] })")
                .meaning(
                        "An input action, as `inputAction` returns it.",
                        "<T extends keyof InputValues = keyof InputValues>",
                        "<T extends keyof InputValues = 'boolean'>(name: string, options?: InputActionOptions<T>): InputAction<T>")
                .body(options)
                .builds((action, values) -> InputOptions.action(action, values.get(options)))
                .standIn((action, call) -> action.build())
                .members()
                .property("type", "The type of its value.", InputOptions.ACTION_TYPE, InputAction::type);
        Option<List<Mapping>> mappings = Option.required("mappings", InputOptions.MAPPINGS, "");
        game.rule(
                        InputContext.KIND,
                        InputContext::named,
                        "Defines an input context: a list that says which keys mean which actions.",
                        "inputContext('Swimming', [{ key: 'SpaceBar', action: inputAction('Dive') }])")
                .meaning("An input context, as `inputContext` returns it. Unreal calls it an input mapping context.")
                .body(mappings)
                .builds((context, values) -> context.map(values.get(mappings).toArray(Mapping[]::new))
                        .build())
                .standIn((context, call) -> context.build());
        game.type(PipelineOptions.PIPELINE);
    }

    private static void declareContexts(Members<Contexts> contexts) {
        contexts.property(
                        "current",
                        "The name of the context on top of the stack, or 'Default' if the stack is empty.",
                        Types.TEXT,
                        Contexts::current)
                .property("stack", "The contexts on the stack, from the bottom up.", ENTRY.list(), Contexts::stack);
        contexts.action(
                        "push",
                        "Puts a context on top of the stack. Returns false if it is on the stack already.",
                        SWIMMING)
                .param("context", CONTEXT)
                .returns(Types.BOOLEAN, Contexts::push);
        contexts.action(
                        "pop",
                        "Takes the top context off the stack, and returns its name.",
                        SWIMMING + "\nguest.contexts.pop()")
                .returns(Types.TEXT.optional(), Contexts::pop);
        contexts.action(
                        "add",
                        "Makes a context active outside the stack, at a fixed priority. A context on the stack has its index there as its priority.",
                        CHEATING)
                .param("context", CONTEXT)
                .param("priority", Types.INTEGER)
                .does(Contexts::add);
        contexts.action(
                        "remove",
                        "Removes a context that `add` made active.",
                        CHEATING + "\nguest.contexts.remove('Cheats')")
                .param("context", CONTEXT)
                .does(Contexts::remove);
    }

    private static void declareKeys(Members<Input> player) {
        player.action("press", "Presses a button. The next frame sees the press.", """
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
                        "Sets an axis. A stick keeps its value, while movements of the mouse and the wheel are summed for one frame.",
                        "addPlayer('guest').axis('Gamepad_Left2D', [0.5, 1])")
                .param("key", InputOptions.KEY_NAME)
                .param("value", ActionValue.AXES)
                .does(Input::axis);
        player.action(
                        "flush",
                        "Lets go of every key and axis, as when a window loses focus.",
                        "addPlayer('guest').flush()")
                .does(Input::flush);
    }

    private static void declareActions(Members<Input> player) {
        player.query(
                        "value",
                        "Returns an action's value in the latest frame.",
                        "addPlayer('guest').value(inputAction('Paddle', { type: 'axis2d' }))")
                .typed(
                        "<T extends keyof InputValues>(action: InputAction<T>): InputValues[T]",
                        "(action: RuleNames['inputAction']): any")
                .param("action", ACTION)
                .returns(
                        ActionValue.TYPE,
                        (input, action) -> ActionValue.of(
                                input.player()
                                        .world()
                                        .registry()
                                        .get(InputAction.KIND, action)
                                        .type(),
                                input.value(action)));
        player.action(
                        "remap",
                        "Gives a named mapping another key, for this player only. null leaves it with no key, and undefined restores its default.",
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
