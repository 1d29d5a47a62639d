package dev.cantrip.input;

import dev.cantrip.clock.Flicks;
import dev.cantrip.store.Name;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Fits one player's stored input to the rules in force, in which its actions and mappings may have changed or gone. */
final class InputLoader {
    private final Input input;
    private final StateReader reader;

    private InputLoader(Input input, StateReader reader) {
        this.input = input;
        this.reader = reader;
    }

    static void load(Input input, SavedInput saved, StateReader reader) {
        loadSettings(input, saved);
        new InputLoader(input, reader).load(saved);
    }

    /** Loads the contexts and the remaps, which are all that a client is sent. */
    static void loadSettings(Input input, SavedInput saved) {
        input.contexts().entries.clear();
        input.contexts().entries.addAll(saved.contexts());
        input.remaps.clear();
        input.remaps.putAll(saved.remaps());
    }

    private void load(SavedInput saved) {
        input.keys.load(saved.keys());
        dropUnknownRemaps(saved.remaps().keySet());
        input.live.clear();
        input.actions.clear();
        saved.actions().forEach(this::load);
        List<LiveMapping> current = LiveMapping.of(input.bindings(), input.world);
        saved.mappings().forEach(each -> load(each, current, saved.stale() && !reader.isReload()));
        input.stale = saved.stale()
                || !identities(input.live).equals(identities(current))
                || input.actions.values().stream().anyMatch(action -> action.mappings.isEmpty())
                || (reader.isReload() && !input.live.isEmpty());
    }

    private static List<LiveMapping.Identity> identities(List<LiveMapping> mappings) {
        return mappings.stream().map(mapping -> mapping.identity).toList();
    }

    private void dropUnknownRemaps(Set<String> remapped) {
        List<String> known = Input.mappingNames(input.world.registry());
        for (String name : remapped) {
            if (!known.contains(name)) {
                input.remaps.remove(name);
                reader.drop(Name.of(InputFeature.MAPPING_NAMES, name));
            }
        }
    }

    private void load(SavedInput.SavedAction saved) {
        if (saved.state() == TriggerState.NONE
                && reader.find(InputAction.KIND, saved.action()).isEmpty()) {
            return;
        }
        long elapsed = saved.elapsed() == SavedInput.NOT_STARTED ? 0 : saved.elapsed();
        InputAction rule = reader.rule(InputAction.KIND, saved.action());
        if (rule == null) {
            InputEvent.Phase ending =
                    saved.state() == TriggerState.TRIGGERED ? InputEvent.Phase.COMPLETED : InputEvent.Phase.CANCELED;
            reader.whenHeard(() -> input.events.emit(new InputEvent(
                    input.player,
                    saved.action(),
                    InputAction.Type.BOOLEAN,
                    Vec3.ZERO,
                    Flicks.seconds(elapsed),
                    ending)));
            return;
        }
        LiveAction action = new LiveAction(rule, input.world);
        action.state = saved.state();
        action.told = saved.state();
        action.elapsed = elapsed;
        action.value = rule.type().narrow(saved.value());
        action.cutOff = saved.cutOff();
        action.pipeline.load(saved.held(), saved.memory());
        input.actions.put(rule.name(), action);
    }

    /**
     * A mapping is live as of the last frame. If the contexts have changed since, it may not be among the current ones, and
     * is then found in its definition: a change back would let it go on as it was.
     */
    private void load(SavedInput.SavedMapping saved, List<LiveMapping> current, boolean maybeOutgoing) {
        LiveMapping.Identity identity = new LiveMapping.Identity(
                reader.current(InputContext.KIND.nameKind(), saved.context()),
                reader.current(InputAction.KIND.nameKind(), saved.action()),
                reader.current(InputFeature.MAPPING_NAMES, saved.label()),
                saved.key(),
                saved.nth());
        LiveAction action = input.actions.get(identity.action());
        if (action == null || identities(input.live).contains(identity)) {
            return;
        }
        LiveMapping mapping = current.stream()
                .filter(each -> each.identity.equals(identity))
                .findFirst()
                .or(() -> maybeOutgoing ? outgoing(identity, action.action) : Optional.empty())
                .orElse(null);
        if (mapping == null) {
            action.cutOff |= saved.supplied();
            return;
        }
        mapping.waitsForRelease = saved.waitsForRelease();
        mapping.supplied = saved.supplied();
        if (action.action.accumulation == Accumulation.LATEST) {
            mapping.arrival[0] = saved.arrivalX();
            mapping.arrival[1] = saved.arrivalY();
            mapping.arrival[2] = saved.arrivalZ();
        }
        mapping.pipeline.load(saved.held(), saved.memory());
        input.live.add(mapping);
        action.mappings.add(mapping);
    }

    private Optional<LiveMapping> outgoing(LiveMapping.Identity identity, InputAction action) {
        Key key = SavedInput.keyNamed(identity.key()).orElse(null);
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
