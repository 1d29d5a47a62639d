package dev.cantrip.script;

import dev.cantrip.attribute.Curve;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.input.InputModifier;
import dev.cantrip.input.InputTrigger;
import dev.cantrip.input.Mapping;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.world.Vec3;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the arguments of {@code inputAction} and {@code inputContext}. */
final class InputReader {
    private static final double HALF_SECOND = 0.5;

    private final Realm realm;
    private final PartReader parts;
    /** The top level can ask an action's type before any registry holds the action. */
    private final Map<String, InputAction.Type> types = new HashMap<>();

    InputReader(Realm realm, Shapes shapes, PartReader parts) {
        this.realm = realm;
        this.parts = parts;
        shapes.rules()
                .put(InputAction.KIND, EffectShapes.definition("InputAction").property("type", this::typeOf));
    }

    private InputAction.Type typeOf(Rule action) {
        return realm.stage().mayAct()
                ? realm.game().registry().get(InputAction.KIND, action.name()).type()
                : types.getOrDefault(action.name(), InputAction.Type.BOOLEAN);
    }

    InputAction action(InputAction.Builder action, Arg given) {
        Options options = given.options("type", "modifiers", "triggers", "accumulate", "consume", "send");
        options.ifPresent("type", type -> action.type(type.choice(InputAction.Type.class)));
        action.modifiers(modifiers(options)).triggers(triggers(options));
        if (options.isSecond("accumulate", "sum", "highest")) {
            action.accumulateHighest();
        }
        options.ifPresent("consume", hides -> action.consume(hides.bool()));
        options.ifPresent("send", event -> action.send(event.string()));
        InputAction built = action.build();
        types.put(built.name(), built.type());
        return built;
    }

    InputContext context(InputContext.Builder context, Arg mappings) {
        if (!mappings.isArray()) {
            throw mappings.mistake("needs an array of mappings after its name.");
        }
        mappings.items().forEach(mapping -> context.map(mapping(mapping)));
        return context.build();
    }

    private Mapping mapping(Arg given) {
        Options options = given.options("key", "action", "name", "modifiers", "triggers");
        String action = realm.nameOf(options.get("action"), InputAction.KIND);
        Mapping mapping = options.has("key") ? Mapping.of(options.get("key").string(), action) : Mapping.of(action);
        return options.refine(mapping, "name", (so, name) -> so.named(name.string()))
                .modifiers(modifiers(options))
                .triggers(triggers(options));
    }

    private InputModifier[] modifiers(Options options) {
        return options.get("modifiers").items().stream().map(this::modifier).toArray(InputModifier[]::new);
    }

    private InputTrigger[] triggers(Options options) {
        return options.get("triggers").items().stream().map(this::trigger).toArray(InputTrigger[]::new);
    }

    private InputModifier modifier(Arg modifier) {
        if (modifier.isFunction()) {
            Callback code = realm.callback(modifier);
            return InputModifier.of(
                    code.origin(), (value, delta) -> code.askWith(List.of(value, delta), Literals::vector));
        }
        if (!modifier.isObject()) {
            boolean negate =
                    modifier.oneOf(List.of("negate", "scaleByDeltaTime")).equals("negate");
            return negate ? InputModifier.negate() : InputModifier.scaleByDeltaTime();
        }
        String kind = kindOf(modifier, "negate", "scale", "deadZone", "swizzle", "exponent", "curve", "smooth");
        Options options = kind.equals("deadZone") ? modifier.options(kind, "upper", "shape") : modifier.options(kind);
        Arg value = options.get(kind);
        return switch (kind) {
            case "negate" -> InputModifier.negate(value.string());
            case "scale" -> value.isArray() ? InputModifier.scale(factors(value)) : InputModifier.scale(value.number());
            case "deadZone" ->
                InputModifier.deadZone(
                        value.number(), options.number("upper", 1), !options.isSecond("shape", "radial", "axial"));
            case "swizzle" -> InputModifier.swizzle(value.string());
            case "exponent" -> InputModifier.exponent(value.number());
            case "curve" -> InputModifier.curve(value.to(Curve.class, "a curve"));
            default -> InputModifier.smooth(value.number());
        };
    }

    private static Vec3 factors(Arg list) {
        double[] given = Literals.numbers(list);
        list.require(given.length >= 1 && given.length <= 3, "one, two or three numbers");
        return new Vec3(given[0], given.length > 1 ? given[1] : 1, given.length > 2 ? given[2] : 1);
    }

    private InputTrigger trigger(Arg trigger) {
        if (!trigger.isObject()) {
            return switch (trigger.oneOf(List.of("down", "pressed", "released"))) {
                case "down" -> InputTrigger.down();
                case "pressed" -> InputTrigger.pressed();
                default -> InputTrigger.released();
            };
        }
        String kind =
                kindOf(trigger, "down", "hold", "holdAndRelease", "tap", "repeatedTap", "pulse", "chord", "combo");
        Options options = switch (kind) {
            case "hold" -> trigger.options(kind, "once");
            case "repeatedTap" -> trigger.options(kind, "gap");
            case "pulse" -> trigger.options(kind, "onStart", "limit");
            case "combo" -> trigger.options(kind, "window");
            default -> trigger.options(kind);
        };
        Arg value = options.get(kind);
        return switch (kind) {
            case "down" -> InputTrigger.down(value.number());
            case "hold" -> InputTrigger.hold(value.number(), options.get("once").flag());
            case "holdAndRelease" -> InputTrigger.holdAndRelease(value.number());
            case "tap" -> InputTrigger.tap(value.number());
            case "repeatedTap" -> InputTrigger.repeatedTap(value.integer(), options.number("gap", HALF_SECOND));
            case "pulse" ->
                InputTrigger.pulse(
                        value.number(),
                        !options.has("onStart") || options.get("onStart").bool(),
                        options.has("limit") ? options.get("limit").integer() : Integer.MAX_VALUE);
            case "chord" -> InputTrigger.chord(realm.nameOf(value, InputAction.KIND));
            default ->
                InputTrigger.combo(
                        List.of(parts.names(value, InputAction.KIND)), options.number("window", HALF_SECOND));
        };
    }

    /** The key that says which modifier or trigger an object is. */
    private static String kindOf(Arg object, String... kinds) {
        Set<String> keys = object.entries().keySet();
        List<String> found = Stream.of(kinds).filter(keys::contains).toList();
        if (found.size() == 1) {
            return found.get(0);
        }
        if (found.isEmpty()) {
            // Fails on the first key, with the kind that it is nearest to.
            object.options(kinds);
        }
        throw object.mistake("needs exactly one of these keys: " + String.join(", ", kinds) + ".");
    }
}
