package dev.cantrip.input;

import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import java.util.List;

/** What scripts give to {@code inputAction} and {@code inputContext}. */
final class InputOptions {
    static final ValueType<String> KEY_NAME = Types.TEXT
            .among(registry -> Key.all().stream().map(Key::name).toList())
            .named("Key", "As Unreal spells it: 'W', 'SpaceBar', 'Mouse2D', 'Gamepad_Left2D'.");

    static final ValueType<String> MAPPING_NAME = Types.TEXT
            .among(Input::mappingNames)
            .named("MappingName", "The name of an input mapping, by which a player remaps it.");

    static final OptionsType VALUES = OptionsType.of(
            "InputValues",
            "An action's value, by its type.",
            List.of(
                    Option.required("boolean", Types.BOOLEAN, "Of a button."),
                    Option.required("axis1d", Types.ANY_NUMBER, "Of one axis."),
                    Option.required("axis2d", ValueType.of("[number, number]"), "Of two axes."),
                    Option.required("axis3d", Types.VECTOR, "Of three axes.")));

    static final ValueType<InputAction.Type> ACTION_TYPE =
            Types.choice(InputAction.Type.class).typed("T", VALUES);

    private static final Option<InputAction.Type> TYPE =
            Option.of("type", ACTION_TYPE, "'boolean' (the default), 'axis1d', 'axis2d' or 'axis3d'.");
    private static final Option<String> ACCUMULATE = Option.of(
                    "accumulate",
                    Types.oneOf("sum", "highest", "latest"),
                    "How several mappings' values combine. With 'latest', each axis follows the one that moved it last. Default 'sum'.")
            .orElse("sum");
    private static final Option<Boolean> CONSUME =
            Option.of("consume", Types.BOOLEAN, "Whether its keys are hidden from lower contexts. Default true.");
    private static final Option<String> SEND = Option.of(
            "send",
            WorldTypes.TAG_NAME,
            "Sent to the player's entity, with params x, y and z: when a boolean becomes triggered, and on each triggered frame of an axis.");

    static final OptionsType ACTION_OPTIONS = OptionsType.of(
            "InputActionOptions<T>",
            "An action's settings.",
            List.of(TYPE, PipelineOptions.MODIFIERS, PipelineOptions.TRIGGERS, ACCUMULATE, CONSUME, SEND));

    private static final Option<String> KEY =
            Option.of("key", KEY_NAME, "Without one it is for a combo, or is unbound until remapped.");
    private static final Option<String> ACTION =
            Option.required("action", Types.rule(InputAction.KIND), "What the key does.");
    private static final Option<String> NAME = Option.of("name", Types.TEXT, "Lets a player remap it.");

    private static final ValueType<List<Mapping>> MAPPING_LIST = OptionsType.of(
                    "Mapping",
                    "One key's way to an action.",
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
