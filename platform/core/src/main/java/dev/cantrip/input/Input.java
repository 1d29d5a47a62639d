package dev.cantrip.input;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.Registry;
import dev.cantrip.world.ScopedSubsystem;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** One player's keys, contexts and actions: {@code Input.of(player).press("E")}. Keys are read at the next frame. */
public final class Input implements ScopedSubsystem {
    final Player player;
    final World world;
    final Keys keys = new Keys();
    /** By mapping name. An empty key unbinds. */
    final Map<String, Optional<Key>> remaps = new TreeMap<>();
    /** As of the last frame, highest context first. */
    final List<LiveMapping> live = new ArrayList<>();
    /** In the order of their events. */
    final Map<String, LiveAction> actions = new LinkedHashMap<>();

    final ActionEvents events;
    /** Contexts, remaps or rules have changed since the last frame, or the keys were flushed. */
    boolean stale;

    private final Contexts contexts = new Contexts(this);
    private final KeyExplanation explanation;

    Input(Player player) {
        this.player = player;
        this.world = player.world();
        this.events = new ActionEvents(player);
        this.explanation = new KeyExplanation(this);
    }

    public static Input of(Player player) {
        return InputFeature.INPUT.of(player);
    }

    /** The current context of the player that possesses it, else {@link Contexts#DEFAULT}. */
    public static String contextOf(Entity entity) {
        return entity.world()
                .players()
                .of(entity)
                .map(player -> of(player).contexts.current())
                .orElse(Contexts.DEFAULT);
    }

    public Player player() {
        return player;
    }

    public Contexts contexts() {
        return contexts;
    }

    /** Presses and releases queue, and a frame takes one for each key, so a press and release between two frames counts. */
    public void press(String key) {
        set(button(key), true);
    }

    public void release(String key) {
        set(button(key), false);
    }

    void set(Key button, boolean down) {
        ClientKeys.of(this)
                .ifPresentOrElse(client -> client.set(button, down), () -> change(() -> keys.set(button, down)));
    }

    private static Key button(String name) {
        Key key = Key.of(name);
        if (key.dimensions() > 0) {
            throw new CantripException(Names.quote(key.name()) + " is an axis, not a button: move it with 'axis'.")
                    .about(name);
        }
        return key;
    }

    /** One number for a 1D key, two for a 2D key. Sticks hold their value; the mouse's is summed for one frame. */
    public void axis(String key, double... value) {
        Key axis = Key.of(key);
        if (axis.dimensions() == 0) {
            throw new CantripException(
                            Names.quote(axis.name()) + " is a button, not an axis: use 'press' and 'release'.")
                    .about(key);
        }
        if (value.length != axis.dimensions()) {
            throw new CantripException(Names.quote(axis.name()) + " takes "
                            + (axis.dimensions() == 1 ? "one number" : "two numbers") + ", not " + value.length + ".")
                    .about(key);
        }
        Arrays.stream(value).forEach(each -> Numbers.finite("The value of " + Names.quote(axis.name()), each));
        Vec3 to = keys.after(axis, value[0], value.length > 1 ? value[1] : 0);
        Numbers.finite("The size of " + Names.quote(axis.name()), to.length());
        ClientKeys.of(this)
                .ifPresentOrElse(client -> client.move(axis, value), () -> change(() -> keys.move(axis, to)));
    }

    /** Lets go of everything, as on losing focus. Actions end at once, and release triggers do not fire. */
    public void flush() {
        ClientKeys.of(this).ifPresentOrElse(ClientKeys::flush, () -> change(this::letGo));
    }

    /** Zero while it has no live mapping. A boolean's x is 0 or 1. */
    public Vec3 value(String action) {
        return find(action).map(LiveAction::shown).orElse(Vec3.ZERO);
    }

    public TriggerState state(String action) {
        return find(action).map(each -> each.state).orElse(TriggerState.NONE);
    }

    private Optional<LiveAction> find(String action) {
        return Optional.ofNullable(
                actions.get(world.registry().get(InputAction.KIND, action).name()));
    }

    /** The keys that were down, or off centre, in the last frame. */
    public List<Key> held() {
        return keys.held();
    }

    /** Every mapping of its active contexts, highest first, live or hidden. */
    public List<Binding> bindings() {
        return Binding.of(contexts.active(), remaps, world.registry());
    }

    /** How its last key press went, if tracing was on. */
    public Optional<Step> lastPress() {
        return explanation.last();
    }

    /** Gives every mapping of that name another key, for this player alone. */
    public void remap(String mapping, String key) {
        remap(mapping, Optional.of(Key.of(key)));
    }

    public void unbind(String mapping) {
        remap(mapping, Optional.empty());
    }

    /** Back to the key in the definition. */
    public void resetMapping(String mapping) {
        checkMapping(mapping);
        remapping(() -> remaps.remove(mapping) != null);
    }

    /** The names that can be remapped, in any context. */
    public static List<String> mappingNames(Registry registry) {
        return registry.all(InputContext.KIND).stream()
                .flatMap(context -> context.mappings().stream())
                .flatMap(mapping -> mapping.name().stream())
                .distinct()
                .toList();
    }

    private void remap(String mapping, Optional<Key> key) {
        checkMapping(mapping);
        remapping(() -> !key.equals(remaps.put(mapping, key)));
    }

    private void checkMapping(String mapping) {
        List<String> names = mappingNames(world.registry());
        if (!names.contains(mapping)) {
            throw Names.unknown("There is no mapping named", mapping, names);
        }
    }

    /** Makes a change that says whether it altered the mappings, and returns that. */
    boolean remapping(BooleanSupplier change) {
        boolean[] altered = {false};
        change(() -> {
            altered[0] = change.getAsBoolean();
            stale |= altered[0];
        });
        return altered[0];
    }

    private void change(Runnable change) {
        InputFeature.INPUT.change(player, () -> {
            change.run();
            world.frames().wake();
        });
    }

    void letGo() {
        keys.clear();
        stale = true;
        for (LiveMapping mapping : live) {
            mapping.pipeline.restart();
            mapping.waitsForRelease = false;
            mapping.supplied = false;
            Arrays.fill(mapping.arrival, 0);
        }
        actions.values().forEach(LiveAction::end);
        List.copyOf(actions.values()).forEach(events::announce);
    }

    /** Could the next frame change anything? */
    boolean isInMotion() {
        return stale
                || keys.haveChanged()
                || live.stream()
                        .anyMatch(mapping -> mapping.supplied
                                || !mapping.pipeline.isAtRest()
                                || !keys.value(mapping.binding.key()).isZero())
                || actions.values().stream()
                        .anyMatch(action -> action.state != TriggerState.NONE
                                || !action.value.isZero()
                                || !action.pipeline.isAtRest());
    }

    /** Runs one frame: takes the keys, computes the actions, and tells listeners. */
    void evaluate() {
        if (stale) {
            stale = false;
            remap();
        }
        List<Key> pressed = keys.sample();
        new Evaluation(this, world.frames().length()).run();
        boolean told = explanation.open(pressed);
        try {
            for (LiveAction action : List.copyOf(actions.values())) {
                explanation.tell(action, pressed);
                events.announce(action);
            }
        } finally {
            actions.values().removeIf(action -> action.mappings.isEmpty());
            if (told) {
                explanation.close();
            }
        }
    }

    /** Mappings that stay live keep their state. Actions that lose all theirs stay for one more frame, last, to end. */
    private void remap() {
        Map<LiveMapping.Identity, LiveMapping> before =
                live.stream().collect(Collectors.toMap(mapping -> mapping.identity, mapping -> mapping));
        Map<String, LiveAction> lost = new LinkedHashMap<>(actions);
        lost.values().forEach(action -> action.mappings = new ArrayList<>());
        live.clear();
        actions.clear();
        for (LiveMapping fresh : LiveMapping.of(bindings(), world)) {
            fresh.waitsForRelease =
                    fresh.isBoolean() && !keys.value(fresh.binding.key()).isZero();
            LiveMapping mapping = Objects.requireNonNullElse(before.remove(fresh.identity), fresh);
            live.add(mapping);
            actions.computeIfAbsent(
                            mapping.identity.action(),
                            name -> Objects.requireNonNullElseGet(
                                    lost.remove(name), () -> new LiveAction(mapping.binding.action(), world)))
                    .mappings
                    .add(mapping);
        }
        actions.putAll(lost);
        before.values().stream()
                .filter(gone -> gone.supplied)
                .forEach(gone -> Objects.requireNonNull(actions.get(gone.identity.action())).cutOff = true);
    }

    void restartClock() {
        contexts.restartClock();
        explanation.forget();
    }
}
