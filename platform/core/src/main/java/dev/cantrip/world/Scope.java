package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.rename.Name;
import dev.cantrip.rename.NameKind;
import dev.cantrip.store.Data;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The subsystems that live as long as one game, one world or one player. Their code is a rule's code, and may fail. */
final class Scope {
    private record Instance(SubsystemDefinition<?> definition, ScopedSubsystem subsystem, SubsystemReaders.Key key) {}

    final World world;
    final @Nullable Player player;
    private final SubsystemDefinition.Lifetime lifetime;
    /** By name, so that their order does not depend on the order of loading. */
    private final Map<String, Instance> instances = new TreeMap<>();

    Scope(World world, SubsystemDefinition.Lifetime lifetime, @Nullable Player player) {
        this.world = world;
        this.lifetime = lifetime;
        this.player = player;
    }

    ScopedSubsystem get(String name) {
        Instance instance = instances.get(name);
        if (instance == null) {
            throw new CantripException(
                    player != null && !player.exists()
                            ? "The player " + Names.quote(player.name()) + " has left."
                            : "There is no subsystem " + Names.quote(name) + "."
                                    + Names.hint(name, instances.keySet()));
        }
        if (!world.builtIn.contains(instance.definition)) {
            readers().asked(world, instance.key);
        }
        return instance.subsystem;
    }

    private SubsystemReaders readers() {
        return world.recomputation.subsystems;
    }

    /** Disposes those whose definition is no longer in force, and creates those that are missing. */
    void matchRules() {
        List<SubsystemDefinition<?>> wanted = Stream.concat(
                        world.builtIn.stream(), world.registry().all(SubsystemDefinition.KIND).stream())
                .filter(definition -> definition.lifetime() == lifetime)
                .toList();
        dispose(instance -> !wanted.contains(instance.definition));
        for (SubsystemDefinition<?> definition : wanted) {
            if (!instances.containsKey(definition.name())) {
                var key = new SubsystemReaders.Key(definition.name(), player == null ? "" : player.name());
                ScopedSubsystem made = quietly(definition, "its factory", () -> definition.create(this));
                instances.put(definition.name(), new Instance(definition, made, key));
                readers().touched(key);
            }
        }
    }

    void dispose() {
        dispose(instance -> true);
    }

    private void dispose(Predicate<Instance> which) {
        for (Instance instance : instances.values().stream().filter(which).toList()) {
            instances.remove(instance.definition.name());
            readers().touched(instance.key);
            try {
                quietly(instance, "'dispose'", ScopedSubsystem::dispose);
            } catch (CantripException e) {
                world.calls().report(e);
            }
        }
    }

    Data write(StateWriter writer) {
        Data data = new Data();
        instances.forEach((name, instance) -> data.putAny(name, write(instance, writer)));
        return data;
    }

    /** Empty if it has no subsystem of that name. */
    Optional<Data> write(String name, StateWriter writer) {
        return Optional.ofNullable(instances.get(name)).map(instance -> write(instance, writer));
    }

    private Data write(Instance instance, StateWriter writer) {
        return quietly(
                instance.definition,
                "'write'",
                () -> instance.subsystem.write(writer).checkPlain());
    }

    void read(Data stored, StateReader reader) {
        matchRules();
        String holder =
                player != null ? player.name() : "the " + lifetime.name().toLowerCase(Locale.ROOT);
        reader.migration().at(stored.origin(), holder);
        Data data = reader.migration().withCurrentKeys(NameKind.SUBSYSTEM, null, stored);
        for (int i = 0; i < data.size(); i++) {
            if (!instances.containsKey(data.key(i))) {

                reader.migration().drop(Name.of(NameKind.SUBSYSTEM, data.key(i)), holder);
            }
        }
        instances.forEach(
                (name, instance) -> quietly(instance, "'read'", subsystem -> subsystem.read(data.child(name), reader)));
        instances.values().forEach(instance -> readers().restored(instance.key));
    }

    boolean needsFrames() {
        return instances.values().stream().anyMatch(this::needsFrames);
    }

    /** One that cannot say needs none. */
    private boolean needsFrames(Instance instance) {
        try {
            return quietly(instance.definition, "'needsFrames'", instance.subsystem::needsFrames);
        } catch (CantripException e) {
            world.calls().report(e);
            return false;
        }
    }

    void frame(Frames.Stage stage, double delta) {
        tell(
                "'frame'",
                instance -> instance.definition.stage == stage && needsFrames(instance),
                subsystem -> subsystem.frame(delta));
    }

    void leave() {
        tell("'leave'", instance -> true, ScopedSubsystem::leave);
    }

    void worldReset() {
        tell("'worldReset'", instance -> true, ScopedSubsystem::worldReset);
    }

    private void tell(String what, Predicate<Instance> which, Consumer<ScopedSubsystem> action) {
        for (Instance instance : List.copyOf(instances.values())) {
            try {
                if (instances.containsKey(instance.definition.name()) && which.test(instance)) {
                    act(instance, action);
                }
            } catch (RuntimeException | Error e) {
                world.calls()
                        .fail(CantripException.failure(
                                instance.definition + ": " + what, instance.definition.origin(), e));
            }
            world.calls().catchUp(false);
        }
    }

    private void act(Instance instance, Consumer<ScopedSubsystem> action) {
        readers().touched(instance.key);
        try {
            action.accept(instance.subsystem);
        } finally {
            readers().touched(instance.key);
        }
    }

    private void quietly(Instance instance, String what, Consumer<ScopedSubsystem> action) {
        quietly(instance.definition, what, () -> {
            action.accept(instance.subsystem);
            return instance;
        });
    }

    /** Runs code that may not act on the world. A failure is thrown. */
    private <T> T quietly(SubsystemDefinition<?> definition, String what, Supplier<T> code) {
        world.calls().beginReading();
        try {
            return Objects.requireNonNull(code.get(), "it gave null");
        } catch (RuntimeException | Error e) {
            if (e instanceof CantripException known && world.builtIn.contains(definition)) {
                throw known;
            }
            throw CantripException.failure(definition + ": " + what, definition.origin(), e);
        } finally {
            world.calls().endReading();
        }
    }
}
