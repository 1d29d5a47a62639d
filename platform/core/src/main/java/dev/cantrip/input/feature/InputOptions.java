package dev.cantrip.input.feature;

import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.Key;
import dev.cantrip.input.Mapping;
import java.util.List;

/** What scripts give to {@code inputAction} and {@code inputContext}. */
final class InputOptions {
    static final ValueType<String> KEY_NAME = Types.TEXT
            .among(registry -> Key.all().stream().map(Key::name).toList())
            .named("Key", "The name of a key, as Unreal spells it: 'W', 'SpaceBar', 'Mouse2D' or 'Gamepad_Left2D'.");

    static final ValueType<String> MAPPING_NAME = Types.TEXT
            .among(Input::mappingNames)
            .named("MappingName", "The name of an input mapping, by which a player remaps it.");

    static final OptionsType VALUES = OptionsType.of(
            "InputValues",
            "The value that each type of input action has.",
            List.of(
                    Option.required("boolean", Types.BOOLEAN, "The value of a button."),
                    Option.required("axis1d", Types.ANY_NUMBER, "The value of one axis."),
                    Option.required("axis2d", ValueType.of("[number, number]"), "The value of two axes."),
                    Option.required("axis3d", Types.VECTOR, "The value of three axes.")));

    static final ValueType<InputAction.Type> ACTION_TYPE =
            Types.choice(InputAction.Type.class).typed("T", VALUES);

    private static final Option<InputAction.Type> TYPE = Option.of(
            "type",
            ACTION_TYPE,
            "The type of the action's value: 'boolean', 'axis1d', 'axis2d' or 'axis3d'. Default 'boolean'.");
    private static final Option<String> ACCUMULATE = Option.of(
                    "accumulate",
                    Types.oneOf("sum", "highest", "latest"),
                    "How the values of several mappings combine on each axis. 'sum' adds them, 'highest' takes the largest in size, and 'latest' takes the one that moved last. Default 'sum'.")
            .orElse("sum");
    private static final Option<Boolean> CONSUME = Option.of(
            "consume", Types.BOOLEAN, "Hides the action's keys from contexts of lower priority. Default true.");
    private static final Option<String> SEND = Option.of(
            "send",
            WorldTypes.TAG_NAME,
            "An event to send to the player's entity, with the value as the params x, y and z. A boolean action sends it on becoming triggered, and an axis on every triggered frame.");

    static final OptionsType ACTION_OPTIONS = OptionsType.of(
            "InputActionOptions<T>",
            "The options of `inputAction`.",
            List.of(TYPE, PipelineOptions.MODIFIERS, PipelineOptions.TRIGGERS, ACCUMULATE, CONSUME, SEND));

    private static final Option<String> KEY = Option.of(
            "key",
            KEY_NAME,
            "The key. Leave it out for a combo, or for a mapping that has no key until a player remaps it.");
    private static final Option<String> ACTION =
            Option.required("action", Types.rule(InputAction.KIND), "The action that the key drives.");
    private static final Option<String> NAME =
            Option.of("name", Types.TEXT, "A name by which `player.remap` can give the mapping another key.");

    private static final ValueType<List<Mapping>> MAPPING_LIST = OptionsType.of(
                    "Mapping",
                    "Maps one key to an input action.",
                    List.of(KEY, ACTION, NAME, PipelineOptions.MODIFIERS, PipelineOptions.TRIGGERS))
            .map(InputOptions::mapping)
            .list();

    static final ValueType<List<Mapping>> MAPPINGS = MAPPING_LIST.reads(given -> {
        if (!given.isArray()) {
            throw given.mistake("needs an array of mappings after its name.");
        }
        return MAPPING_LIST.read(given);
    });

    private InputOptions() {}

    static InputAction action(InputAction.Builder action, OptionValues options) {
        options.find(TYPE).ifPresent(action::type);
        action.modifiers(options.get(PipelineOptions.MODIFIERS)).triggers(options.get(PipelineOptions.TRIGGERS));
        if (options.get(ACCUMULATE).equals("highest")) {
            action.accumulateHighest();
        } else if (options.get(ACCUMULATE).equals("latest")) {
            action.accumulateLatest();
        }
        options.find(CONSUME).ifPresent(action::consume);
        options.find(SEND).ifPresent(action::send);
        return action.build();
    }

    private static Mapping mapping(OptionValues options) {
        String action = options.get(ACTION);
        Mapping mapping = options.has(KEY) ? Mapping.of(options.get(KEY), action) : Mapping.of(action);
        return options.refine(mapping, NAME, Mapping::named)
                .modifiers(options.get(PipelineOptions.MODIFIERS))
                .triggers(options.get(PipelineOptions.TRIGGERS));
    }
}
