package dev.cantrip.world.saving;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.rename.Loss;
import dev.cantrip.rename.Migration;
import dev.cantrip.rename.Remedy;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import dev.cantrip.world.disabling.Disabling;
import dev.cantrip.world.disabling.WorldAside;
import dev.cantrip.world.parts.HostObjects;
import dev.cantrip.world.parts.Life;
import dev.cantrip.world.rules.DisabledPlugin;
import dev.cantrip.world.rules.RulesVersion;
import dev.cantrip.world.values.Captures;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Writes a whole world as data, and puts data in a world's place: all or nothing, and with no listener hearing. */
public final class WorldState {
    private static final List<String> FIELDS = List.of(
            "time",
            "carry",
            "random",
            "unnamed",
            "frameRate",
            "entities",
            "players",
            "gameSubsystems",
            "worldSubsystems",
            "plugins",
            WorldAside.FIELD,
            RulesVersion.FIELD,
            Versions.CHECKSUMS);

    /** The living, oldest first. */
    public final Map<String, Entity> entities = new LinkedHashMap<>();

    public final HostObjects hostObjects = new HostObjects();

    /** The highest age that has been given out. */
    public long ages;

    /** The number in the last name that was made up for an entity. */
    public long unnamed;

    private final World world;
    private final WorldAside disabled = new WorldAside();
    /** Stands for the rules in force, so that a snapshot can tell that they are the same without keeping them alive. */
    private Object rulesToken = new Object();

    private @Nullable Registry rules;

    /** How often the state has been replaced. */
    public int epoch;

    public WorldState(World world) {
        this.world = world;
    }

    public Snapshot snapshot() {
        StateWriter writer = disabled.writer(entities.values());
        Data data = withUnhashed(write(writer, true));
        return new Snapshot(data, world, token(), writer.unreadable);
    }

    /** Adds what is saved but not hashed: the carry, whose last digits depend on how steps were cut, plugins' names and versions. */
    private Data withUnhashed(Data state) {
        if (world.stepping().carry > 0) {
            state.put("carry", world.stepping().carry);
        }
        return Versions.addTo(state.putAny("plugins", world.registry().pluginNames), world);
    }

    /** All that rules can see. */
    public Data write() {
        return write(disabled.writer(entities.values()), true);
    }

    /** The state, to be read back at once. It keeps its ages, by which clients know its effects and runs. */
    private Data backup() {
        return withUnhashed(write(disabled.writer(entities.values()), false));
    }

    private Data write(StateWriter writer, boolean renumberAges) {
        world.callStack().checkAuthority();

        // These first, since they may mention destroyed entities.
        List<Data> players = world.players().write(writer);
        Data ofGame = FeatureStates.write(world.parts().ofGame(), world, writer);
        Data ofWorld = FeatureStates.write(world.parts().ofWorld(), world, writer);
        List<Data> entities = new ArrayList<>();
        for (int i = 0; i < writer.mentioned().size(); i++) {
            Entity entity = writer.mentioned().get(i);
            Data data = EntityState.write(entity, writer);
            FeatureStates.write(data, entity, writer);
            entities.add(data);
        }
        if (renumberAges) {
            writer.renumberAges();
        }
        Data data = new Data()
                .put("time", world.scheduler().now())
                .put("random", world.random().streams.write())
                .put("unnamed", this.unnamed);
        if (world.frames().rate() != Frames.DEFAULT_RATE) {
            data.put("frameRate", world.frames().rate());
        }
        return data.put("entities", entities)
                .putAny("players", players)
                .putAny("gameSubsystems", ofGame)
                .putAny("worldSubsystems", ofWorld)
                .putAny(WorldAside.FIELD, disabled.write());
    }

    public void restore(Snapshot snapshot, Runnable useRules, Runnable takeBackRules) {
        boolean own = world.equals(snapshot.world);
        Registry before = world.registry();
        Object token = token();
        useRules.run();
        if (own && token.equals(snapshot.rules) && before.equals(world.registry())) {
            read(snapshot.data(), ReadMode.SAME_RULES, true, reader -> {});
            replaced(false);
        } else {
            takeBackRules.run();
            Data data = snapshot.data();
            StateReader reader = attempt(
                    backup(),
                    data,
                    ReadMode.STRICT,
                    own,
                    useRules,
                    takeBackRules,
                    arranged -> Versions.ofStored(world, arranged),
                    read -> refuseLossIn(data, read));
            finishRestoring(reader, "Restored", () -> reader.migration().droppedAny() ? world.entities() : List.of());
        }
    }

    void refuseLossIn(Data stored, StateReader reader) {
        refuseLoss(reader, "The rules have no place for", () -> {
            Set<String> texts = stored.allTexts();
            return name -> !texts.contains(name.text()) && !texts.contains(name.qualified());
        });
    }

    /**
     * Ends what depended on something that was dropped, and says what did not come through whole.
     *
     * @param first runs when listeners can hear again, and gives the entities that may have lost something
     */
    void finishRestoring(StateReader reader, String verb, Supplier<List<Entity>> first) {
        Migration migration = reader.migration();
        world.callStack().run("", () -> {
            List<Entity> affected = first.get();
            reader.whenHeard.forEach(Runnable::run);
            affected.forEach(entity -> ReloadChanges.applyRules(entity, ""));
            world.callStack().takeUnhandled();
        });
        if (migration.droppedAny()) {
            world.game().warn(verb + " without " + migration.summary() + ", which the rules have dropped.");
        }
        reader.clamps.finish().forEach(world.game()::warn);
    }

    /** Writes the state, swaps the rules and reads it again. */
    public StateReader carryOver(Runnable useRules, Runnable takeBackRules, boolean mayLose) {
        Data now = backup();
        Registry earlier = world.registry();
        Consumer<StateReader> check = mayLose
                ? reader -> {}
                : reader -> refuseLoss(
                        reader, "The new rules would lose", () -> Predicate.not(earlier.storedNames()::contains));
        Function<Data, Versions> versions = arranged -> new Versions(
                world,
                arranged,
                source -> DisabledPlugin.idsIn(earlier).contains(source.plugin())
                        ? arranged.child("plugins").has(source.plugin())
                        : earlier.sources().stream().anyMatch(old -> old.name().equals(source.name())));
        return attempt(now, now, ReadMode.RELOAD, true, useRules, takeBackRules, versions, check);
    }

    /** @param isNew tells the names that the state was written without */
    private void refuseLoss(StateReader reader, String opening, Supplier<Predicate<Name>> isNew) {
        List<Loss> losses = reader.migration().unretired();
        if (!losses.isEmpty()) {
            Registry registry = world.registry();
            String cause = losses.stream()
                    .flatMap(loss -> registry.patches.removal(loss.toRetire()).stream())
                    .map(sentence -> sentence + " ")
                    .findFirst()
                    .orElse("");
            throw new Remedy(registry.storedNames(), isNew.get(), registry.hasScripts).refusal(cause + opening, losses);
        }
    }

    private StateReader attempt(
            Data backup,
            Data data,
            ReadMode mode,
            boolean own,
            Runnable useRules,
            Runnable takeBackRules,
            Function<Data, Versions> underNewRules,
            Consumer<StateReader> check) {
        long ages = this.ages;
        boolean done = false;
        boolean undisturbed = true;
        try {
            Registry earlier = world.registry();
            useRules.run();
            Data arranged = Disabling.arranged(data, earlier, world.registry());
            Versions versions = underNewRules.apply(arranged);
            StoredEntities stored = read(arranged, mode, own, check);
            replaced(mode == ReadMode.RELOAD);
            if (!versions.areCurrent()) {
                undisturbed = false;
                versions.migrate(stored, true);
            }
            done = true;
            return stored.reader;
        } finally {
            if (!done) {
                takeBackRules.run();
                if (own) {
                    // An entity that was half read is not among the living, so going back would not reset it.
                    data.children("entities")
                            .forEach(each -> ((Entity) Objects.requireNonNull(each.handle())).setLife(Life.DESTROYED));
                }
                goBack(backup, ages, undisturbed);
            }
        }
    }

    /** Drops all that is not part of the living entities' state, as after an import that failed halfway. */
    void readAfresh(long agesBefore, boolean undisturbed) {
        goBack(backup(), agesBefore, undisturbed);
    }

    private void goBack(Data backup, long agesBefore, boolean undisturbed) {
        read(backup, ReadMode.SAME_RULES, true, reader -> {});
        ages = Math.max(ages, agesBefore);
        // The epoch stays, since nothing has changed that a client could see.
        world.parts().replaced(undisturbed);
    }

    /** Leaves an empty world with the same seed. */
    public void discard() {
        clear(Set.of(), 0);
        world.parts().disposeWorld();
        disabled.worldReset();
        world.players().all().forEach(player -> player.entity = null);
        this.unnamed = 0;
        world.random().streams.read(new Data().put("seed", world.seed()));
        world.trace().clear();
        replaced(false);
    }

    private void replaced(boolean undisturbed) {
        epoch++;
        world.parts().replaced(undisturbed);
    }

    private Object token() {
        if (!world.registry().equals(rules)) {
            rules = world.registry();
            rulesToken = new Object();
        }
        return rulesToken;
    }

    private void clear(Set<Object> kept, long time) {
        world.scheduler().restart(time);
        boolean rulesChanged = !world.parts().matchesRules();
        for (Iterator<Entity> all = entities.values().iterator(); all.hasNext(); ) {
            Entity entity = all.next();
            if (!rulesChanged) {
                // Its last values take room, which a nearly full heap has only if the earlier ones can be collected.
                all.remove();
            }
            if (!kept.contains(entity)) {
                Captures.freeze(entity.attributes());
            }
            entity.setLife(Life.DESTROYED);
            entity.setLinks(Map.of());
            world.parts().clear(entity);
        }
        world.parts().matchRules(entities.values());
        entities.clear();
        hostObjects.clear();
        world.stepping().carry = 0;
        world.recomputation().clear();
        world.parts().clear();
        this.ages = 0;
        token();
    }

    /** @param check may refuse what has been read, before any of it is recomputed */
    private StoredEntities read(Data data, ReadMode mode, boolean ownHandles, Consumer<StateReader> check) {
        StateReader reader = new StateReader(world, mode, ownHandles, data.child("plugins"));
        var stored = new StoredEntities(reader.only(data, FIELDS).children("entities"), reader);
        clear(stored.handles(), data.whole("time", 0, Flicks.LONGEST));
        world.parts().createMissing();
        world.stepping().carry = carry(data);
        this.unnamed = data.whole("unnamed", 0, Long.MAX_VALUE / 2);
        world.random().streams.read(withCurrentStreams(data.child("random"), reader.migration()));
        world.frames().restore(data.has("frameRate") ? Frames.check(data.number("frameRate")) : Frames.DEFAULT_RATE);
        stored.read(entity -> admit(entity, mode));
        disabled.read(data.child(WorldAside.FIELD), reader);
        FeatureStates.read(world.parts().ofGame(), world, "the game", data.child("gameSubsystems"), reader);
        FeatureStates.read(world.parts().ofWorld(), world, "the world", data.child("worldSubsystems"), reader);
        world.players().read(data.children("players"), reader);
        world.parts().followers.restored();
        check.accept(reader);
        if (mode != ReadMode.SAME_RULES) {
            stored.refresh(Versions.isFromOtherRules(data, world));
        }
        world.frames().wakeIfNeeded();
        return stored;
    }

    private static Data withCurrentStreams(Data random, Migration migration) {
        Data current = new Data(random.size()).at(random.origin());
        for (int i = 0; i < random.size(); i++) {
            current.put(
                    random.key(i),
                    random.value(i) instanceof Data byStream
                            ? migration.withCurrentKeys(NameKind.STREAM, null, byStream)
                            : random.value(i));
        }
        return current;
    }

    private static double carry(Data data) {
        double carry = data.has("carry") ? data.number("carry") : 0;
        if (carry < 0 || carry >= 1) {
            throw new CantripException(
                    "'carry' must be from 0 up to 1, not " + Numbers.format(carry) + ".", data.origin());
        }
        return carry;
    }

    private void admit(Entity entity, ReadMode mode) {
        if (entity.exists()) {
            if (this.entities.putIfAbsent(entity.name(), entity) != null) {
                throw new CantripException("another living entity has that name too.");
            }
            if (mode == ReadMode.STRICT
                    && this.entities.size() > world.game().limits().entities()) {
                throw new CantripException(
                        "it is past the limit of " + world.game().limits().entities() + " entities.");
            }
            entity.setAge(world.nextAge());
            entity.reclaimHostObject();
        }
    }
}
