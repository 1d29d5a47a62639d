package dev.cantrip.world.parts;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Player;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.SubsystemDefinition;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The state that features keep in one world. Built-in features come first, in their own order. The rest follow by name, so
 * that nothing depends on the order in which they were loaded.
 */
public final class Parts {
    /** What every entity has, whatever the features. */
    public enum Basic {
        /** It was spawned or destroyed. */
        LIFE,
        VALUES,
        TAGS,
        LINKS
    }

    /** Hears that something may have changed. It must not use the world. */
    public interface Observer {
        void changed(StateSlot<?, ?> slot, Object owner);

        void changed(Entity entity, Basic what);

        /** The whole world has been read again. */
        void replaced();
    }

    public final StateFollowers followers;

    /** Null unless the world is a client's. */
    public @Nullable ClientSide client;

    /** How deeply reactions to tags are nested. */
    int reactions;

    private final World world;
    private final IdentityHashMap<StateKey<?, ?>, StateSlot<?, ?>> byKey = new IdentityHashMap<>();

    /** A name keeps its place in entities' arrays, through every version of its plugin. */
    private final Map<String, Integer> indexes = new HashMap<>();

    private final List<Observer> observers = new ArrayList<>();
    private @Nullable Registry matched;
    private List<StateSlot<Entity, ?>> ofEntities = List.of();
    private List<StateSlot<Entity, ?>> hearingTags = List.of();
    private List<StateSlot<Player, ?>> ofPlayers = List.of();
    private List<StateSlot<World, ?>> ofWorld = List.of();
    private List<StateSlot<World, ?>> ofGame = List.of();
    private List<StateSlot<?, ?>> inFrames = List.of();
    private boolean observed;

    public Parts(World world) {
        this.world = world;
        followers = new StateFollowers(world);
    }

    @SuppressWarnings("unchecked") // The map pairs each key with its own slot.
    public <O, P> StateSlot<O, P> slot(StateKey<O, P> key) {
        StateSlot<O, P> slot = (StateSlot<O, P>) byKey.get(key);
        if (slot == null) {
            List<String> names = byKey.values().stream()
                    .filter(each -> !each.hooks.builtIn)
                    .map(StateSlot::name)
                    .sorted()
                    .toList();
            throw new CantripException("There is no " + key + "." + Names.hint(key.name(), names));
        }
        return slot;
    }

    public List<StateSlot<Entity, ?>> ofEntities() {
        return ofEntities;
    }

    public List<StateSlot<Player, ?>> ofPlayers() {
        return ofPlayers;
    }

    public List<StateSlot<World, ?>> ofWorld() {
        return ofWorld;
    }

    public List<StateSlot<World, ?>> ofGame() {
        return ofGame;
    }

    /** Is there any stored state but the built-in features'? */
    public boolean hasAnyAdded() {
        return byKey.values().stream().anyMatch(slot -> slot.isStored() && !slot.hooks.builtIn);
    }

    /**
     * Disposes the state that the rules in force do not declare, and makes room for what is new.
     *
     * @param entities those that may hold some
     */
    public void matchRules(Collection<Entity> entities) {
        if (matchesRules()) {
            return;
        }
        Registry registry = world.registry();
        matched = registry;
        List<StateHooks<?, ?>> wanted = Stream.concat(
                        registry.declaredStates().stream(),
                        registry.all(SubsystemDefinition.KIND).stream().map(SubsystemDefinition::hooks))
                .sorted(Comparator.comparing(hooks -> hooks.builtIn ? "" : hooks.key.name()))
                .toList();
        Predicate<StateSlot<?, ?>> unwanted = slot -> !wanted.contains(slot.hooks);
        ofEntities.stream().filter(unwanted).forEach(slot -> entities.forEach(slot::dispose));
        Stream.of(ofGame, ofWorld, ofPlayers)
                .flatMap(List::stream)
                .filter(unwanted)
                .forEach(Parts::disposeAll);
        byKey.values().removeIf(unwanted);
        List<StateSlot<?, ?>> all = wanted.stream()
                .<StateSlot<?, ?>>map(hooks -> byKey.computeIfAbsent(hooks.key, key -> newSlot(hooks)))
                .toList();
        ofEntities = select(all, StateKey.Lifetime.ENTITY);
        ofPlayers = select(all, StateKey.Lifetime.PLAYER);
        ofWorld = select(all, StateKey.Lifetime.WORLD);
        ofGame = select(all, StateKey.Lifetime.GAME);
        hearingTags = ofEntities.stream()
                .filter(slot -> slot.hooks.tagsChanged != null)
                .toList();
        inFrames = all.stream().filter(slot -> !slot.hooks.frames.isEmpty()).toList();
    }

    private static <O> void disposeAll(StateSlot<O, ?> slot) {
        slot.owners().forEach(slot::dispose);
    }

    private StateSlot<?, ?> newSlot(StateHooks<?, ?> hooks) {
        boolean ofEntity = hooks.key.lifetime() == StateKey.Lifetime.ENTITY;
        return new StateSlot<>(
                world, this, hooks, ofEntity ? indexes.computeIfAbsent(hooks.key.name(), name -> indexes.size()) : -1);
    }

    @SuppressWarnings("unchecked") // A lifetime says what the owners are.
    private static <O> List<StateSlot<O, ?>> select(List<StateSlot<?, ?>> all, StateKey.Lifetime lifetime) {
        return all.stream()
                .filter(slot -> slot.hooks.key.lifetime() == lifetime)
                .<StateSlot<O, ?>>map(slot -> (StateSlot<O, ?>) slot)
                .toList();
    }

    /** Makes the state that the game and the world lack. */
    public void createMissing() {
        createMissing(ofGame, world);
        createMissing(ofWorld, world);
    }

    public void createMissing(Player player) {
        createMissing(ofPlayers, player);
    }

    private static <O> void createMissing(List<StateSlot<O, ?>> slots, O owner) {
        for (StateSlot<O, ?> slot : slots) {
            if (slot.peek(owner) == null) {
                slot.create(owner);
                slot.changed(owner);
            }
        }
    }

    public void disposeWorld() {
        ofWorld.forEach(slot -> slot.dispose(world));
    }

    public void dispose(Player player) {
        ofPlayers.forEach(slot -> slot.dispose(player));
    }

    public Subscription observe(Observer observer) {
        observers.add(observer);
        observed = true;
        return () -> {
            observers.remove(observer);
            observed = !observers.isEmpty();
        };
    }

    public boolean isObserved() {
        return observed;
    }

    /** Every hit comes through here, so with no observer it is one test. */
    public void changed(Entity entity, Basic what) {
        if (observed) {
            tell(entity, what);
        }
    }

    private void tell(Entity entity, Basic what) {
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).changed(entity, what);
        }
    }

    void changed(StateSlot<?, ?> slot, Object owner) {
        followers.touched(slot, owner);
        for (int i = 0; i < observers.size(); i++) {
            observers.get(i).changed(slot, owner);
        }
    }

    List<StateSlot<Entity, ?>> hearingTags() {
        return hearingTags;
    }

    /** The cues that are showing on an entity, once for each thing that holds one. */
    public List<Tag> cues(Entity entity) {
        return ofEntities.stream().flatMap(slot -> slot.cues(entity).stream()).toList();
    }

    public void destroying(Entity entity) {
        for (int i = ofEntities.size() - 1; i >= 0; i--) {
            ofEntities.get(i).end(entity);
        }
    }

    public void leaving(Player player) {
        for (StateSlot<Player, ?> slot : ofPlayers) {
            slot.end(player);
            world.callStack().catchUp(false);
        }
    }

    public void rulesChanged(Entity entity) {
        ofEntities.forEach(slot -> slot.rulesChanged(entity));
    }

    /** Tells the state of the game, the world and the players. */
    public void rulesChanged() {
        forEachOwner(StateSlot::rulesChanged, StateSlot::rulesChanged);
    }

    public void worldReset() {
        ofGame.forEach(slot -> slot.worldReset(world));
        world.players().all().forEach(player -> ofPlayers.forEach(slot -> slot.worldReset(player)));
    }

    public void clear(Entity entity) {
        for (int i = 0; i < ofEntities.size(); i++) {
            ofEntities.get(i).clear(entity);
        }
    }

    /** The world is about to be replaced, and its clock has restarted. */
    public void clear() {
        followers.clear();
        byKey.values().forEach(StateSlot::forgetTimers);
        forEachOwner(StateSlot::clear, StateSlot::clear);
    }

    public void replaced(boolean undisturbed) {
        observers.forEach(Observer::replaced);
        forEachOwner(
                (slot, owner) -> slot.replaced(owner, undisturbed), (slot, owner) -> slot.replaced(owner, undisturbed));
    }

    public boolean needsFrames() {
        for (int i = 0; i < inFrames.size(); i++) {
            if (inFrames.get(i).needsFrames()) {
                return true;
            }
        }
        return false;
    }

    public void frame(Frames.Stage stage, double delta) {
        forEachOwner(
                (slot, owner) -> slot.frame(owner, stage, delta), (slot, owner) -> slot.frame(owner, stage, delta));
    }

    /** The game's, the world's, and then each player's in the order they joined. */
    private void forEachOwner(
            BiConsumer<StateSlot<World, ?>, World> ofOneWorld, BiConsumer<StateSlot<Player, ?>, Player> ofOnePlayer) {
        ofGame.forEach(slot -> ofOneWorld.accept(slot, world));
        ofWorld.forEach(slot -> ofOneWorld.accept(slot, world));
        world.players().all().forEach(player -> ofPlayers.forEach(slot -> ofOnePlayer.accept(slot, player)));
    }

    /** Are its slots those of the rules in force? */
    public boolean matchesRules() {
        return world.registry().equals(matched);
    }
}
