package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.rename.Migration;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.Vec3;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Writes and reads one player's input, down to a half-finished hold. */
final class InputState {
    private static final List<String> FIELDS = List.of("keys", "contexts", "remaps", "stale", "mappings", "actions");
    private static final List<String> MAPPING_FIELDS =
            List.of("context", "action", "label", "key", "nth", "waitsForRelease", "supplied", "held", "memory");
    private static final List<String> ACTION_FIELDS =
            List.of("action", "state", "value", "elapsed", "cutOff", "held", "memory");
    private static final String UNBOUND = "";

    private InputState() {}

    static Data write(Input input) {
        Data remaps = new Data();
        input.remaps.forEach((name, key) -> remaps.put(name, key.map(Key::name).orElse(UNBOUND)));
        return new Data()
                .putAny("keys", input.keys.write())
                .putAny("contexts", input.contexts().write())
                .putAny("remaps", remaps)
                .putFlag("stale", input.stale)
                .putAny("mappings", input.live.stream().map(InputState::write).toList())
                .putAny(
                        "actions",
                        input.actions.values().stream().map(InputState::write).toList());
    }

    private static Data write(LiveMapping mapping) {
        LiveMapping.Identity identity = mapping.identity;
        Data data = new Data()
                .put("context", identity.context())
                .put("action", identity.action())
                .put("label", identity.label())
                .put("key", identity.key());
        if (identity.nth() > 0) {
            data.put("nth", identity.nth());
        }
        return mapping.pipeline.write(
                data.putFlag("waitsForRelease", mapping.waitsForRelease).putFlag("supplied", mapping.supplied));
    }

    private static Data write(LiveAction action) {
        Data data = new Data().put("action", action.action.name());
        if (action.state != TriggerState.NONE) {
            data.put("state", action.state.word()).put("elapsed", action.elapsed);
        }
        if (!action.value.isZero()) {
            data.put("value", action.value.toList());
        }
        return action.pipeline.write(data.putFlag("cutOff", action.cutOff));
    }

    static void read(Input input, Data data, StateReader reader) {
        input.keys.read(reader.only(data, FIELDS).child("keys"), reader);
        input.contexts().read(data.children("contexts"), reader);
        readRemaps(
                input,
                reader.migration().withCurrentKeys(InputFeature.MAPPING_NAMES, null, data.child("remaps")),
                reader);
        input.live.clear();
        input.actions.clear();
        data.children("actions").forEach(each -> readAction(input, reader.only(each, ACTION_FIELDS), reader));
        List<LiveMapping> current = LiveMapping.of(input.bindings(), input.world);
        data.children("mappings")
                .forEach(each -> readMapping(
                        input,
                        reader.only(each, MAPPING_FIELDS),
                        current,
                        data.flag("stale") && !reader.isReload(),
                        reader.migration()));
        input.stale = data.flag("stale")
                || !identities(input.live).equals(identities(current))
                || input.actions.values().stream().anyMatch(action -> action.mappings.isEmpty())
                || (reader.isReload() && !input.live.isEmpty());
    }

    private static List<LiveMapping.Identity> identities(List<LiveMapping> mappings) {
        return mappings.stream().map(mapping -> mapping.identity).toList();
    }

    private static void readRemaps(Input input, Data remaps, StateReader reader) {
        input.remaps.clear();
        List<String> names = Input.mappingNames(input.world.registry());
        for (int i = 0; i < remaps.size(); i++) {
            String name = remaps.key(i);
            if (names.contains(name)) {
                input.remaps.put(
                        name,
                        Optional.of(remaps.text(name))
                                .filter(key -> !key.equals(UNBOUND))
                                .map(Key::of));
            } else {
                reader.migration().drop(Name.of(InputFeature.MAPPING_NAMES, name), input.player.name());
            }
        }
    }

    private static void readAction(Input input, Data data, StateReader reader) {
        String name = data.text("action");
        TriggerState state = !data.has("state")
                ? TriggerState.NONE
                : Arrays.stream(TriggerState.values())
                        .filter(each -> each.word().equals(data.text("state")))
                        .findFirst()
                        .orElseThrow(
                                () -> new CantripException("'state' must be 'ongoing' or 'triggered'.", data.origin()));
        long elapsed = data.has("elapsed") ? data.whole("elapsed", 0, Flicks.LONGEST) : 0;
        if (state == TriggerState.NONE && reader.find(InputAction.KIND, name).isEmpty()) {
            return;
        }
        InputAction rule = reader.rule(InputAction.KIND, name, input.player.name());
        if (rule == null) {
            InputEvent.Phase ending =
                    state == TriggerState.TRIGGERED ? InputEvent.Phase.COMPLETED : InputEvent.Phase.CANCELED;
            reader.whenHeard(() -> input.announcer.emit(new InputEvent(
                    input.player, name, InputAction.Type.BOOLEAN, Vec3.ZERO, Flicks.seconds(elapsed), ending)));
            return;
        }
        LiveAction action = new LiveAction(rule, input.world);
        action.state = state;
        action.told = state;
        action.elapsed = elapsed;
        action.value = rule.type().narrow(Vec3.read(data, "value"));
        action.cutOff = data.flag("cutOff");
        action.pipeline.read(data);
        input.actions.put(rule.name(), action);
    }

    /**
     * A mapping is live as of the last frame. If the contexts have changed since, it may not be among the current ones, and
     * is then found in its definition: a change back would let it go on as it was.
     */
    private static void readMapping(
            Input input, Data data, List<LiveMapping> current, boolean maybeOutgoing, Migration names) {
        LiveMapping.Identity identity = new LiveMapping.Identity(
                names.current(InputContext.KIND.nameKind(), data.text("context")),
                names.current(InputAction.KIND.nameKind(), data.text("action")),
                names.current(InputFeature.MAPPING_NAMES, data.text("label")),
                data.text("key"),
                data.has("nth") ? (int) data.whole("nth", 0, Integer.MAX_VALUE) : 0);
        LiveAction action = input.actions.get(identity.action());
        if (action == null || identities(input.live).contains(identity)) {
            return;
        }
        LiveMapping mapping = current.stream()
                .filter(each -> each.identity.equals(identity))
                .findFirst()
                .or(() -> maybeOutgoing ? outgoing(input, identity, action.action) : Optional.empty())
                .orElse(null);
        if (mapping == null) {
            action.cutOff |= data.flag("supplied");
            return;
        }
        mapping.waitsForRelease = data.flag("waitsForRelease");
        mapping.supplied = data.flag("supplied");
        mapping.pipeline.read(data);
        input.live.add(mapping);
        action.mappings.add(mapping);
    }

    private static Optional<LiveMapping> outgoing(Input input, LiveMapping.Identity identity, InputAction action) {
        Key key = identity.key().equals(UNBOUND) ? null : Key.of(identity.key());
        return input.world
                .registry()
                .find(InputContext.KIND, identity.context())
                .flatMap(context -> context.mappings().stream()
                        .filter(mapping -> mapping.action().equals(action.name())
                                && LiveMapping.label(mapping).equals(identity.label()))
                        .skip(identity.nth())
                        .findFirst()
                        .map(mapping -> new LiveMapping(
                                identity, new Binding(context, mapping, action, key, ""), input.world)));
    }
}
