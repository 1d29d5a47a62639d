package dev.cantrip.physics;

import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Frames;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Sender;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.Subsystem;
import dev.cantrip.world.World;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The subsystem behind {@link Body}, {@link Container} and {@link Hand}. Games have no need of it. */
@Internal
public final class PhysicsSystem extends Subsystem<Presence> {
    /** Makes one for each world. */
    public static final class Provider implements Subsystem.Provider {
        @Override
        public Subsystem<?> create(World world) {
            return new PhysicsSystem(world);
        }
    }

    final Reconciler reconciler;
    final Simulation simulation;
    final Physics physics;
    private final World world;
    private final PhysicsReader reading;

    private PhysicsSystem(World world) {
        super(world, "physics");
        this.world = world;
        reconciler = new Reconciler(world.channel(ContentsEvent.class));
        simulation = new Simulation(reconciler);
        physics = new Physics(world, simulation);
        reading = new PhysicsReader(this);
    }

    static PhysicsSystem of(World world) {
        return world.subsystem(PhysicsSystem.class);
    }

    @Nullable
    Body bodyOf(Entity entity) {
        Presence presence = ifAny(entity);
        return presence == null ? null : presence.body;
    }

    /** Makes a change that the next frame must follow up. */
    void change(Runnable change) {
        world.calls().run("", () -> {
            change.run();
            wake();
        });
    }

    private void wake() {
        if (needsFrames()) {
            world.frames().wake();
        }
    }

    void spawn(Entity entity, BodyOptions options, BodyState state, @Nullable ContainerOptions container) {
        var body = new Body(this, entity, options, state);
        body.container = container == null ? null : new Container(this, body, container);
        of(entity).body = body;
        simulation.add(body);
        wake();
        if (body.container != null) {
            reconciler.reconcile(List.of(body.container), simulation);
        }
    }

    @Override
    protected boolean needsFrames() {
        return simulation.isMoving() || reconciler.hasWork();
    }

    @Override
    protected void frame(Frames.Stage stage, double delta) {
        if (stage == Frames.Stage.PHYSICS) {
            simulation.step(delta);
        } else if (stage == Frames.Stage.CONTAINERS && reconciler.hasWork()) {
            reconciler.reconcileDirty(simulation);
        }
    }

    @Override
    protected Presence create(Entity entity) {
        return new Presence(new Hand(this, entity));
    }

    @Override
    protected void tagsChanged(Presence presence) {
        Body body = presence.body;
        if (body != null && body.place != null) {
            reconciler.changed(body);
            wake();
        }
    }

    @Override
    protected boolean receive(SentEvent event, Sender sender, List<Reason> reasons) {
        return false;
    }

    @Override
    protected void destroying(Presence presence) {
        presence.hand.letGo();
        Body body = presence.body;
        if (body != null) {
            if (body.heldBy != null) {
                body.heldBy.forget();
            }
            simulation.remove(body);
        }
        wake();
        if (body != null) {
            reconciler.destroying(body);
        }
    }

    @Override
    protected List<Tag> cues(Presence presence) {
        return List.of();
    }

    @Override
    protected Data write(Presence presence, StateWriter writer) {
        return PhysicsWriter.write(presence, writer);
    }

    @Override
    protected void clear(Presence presence) {
        presence.hand.forget();
        if (presence.body != null) {
            presence.body.containers.clear();
            Container container = presence.body.container;
            if (container != null) {
                container.members = List.of();
                container.place = null;
                container.dirty = false;
            }
        }
    }

    @Override
    protected void forgetRules() {
        reading.begin();
    }

    @Override
    protected void read(Entity entity, Data data, StateReader reader) {
        reading.read(entity, data, reader);
    }

    /** Every container is looked at again, which changes nothing unless something was due when the state was written. */
    @Override
    protected void stateReplaced(boolean undisturbed) {
        reconciler.clear();
        simulation.resume(reading.finish(), undisturbed);
        wake();
    }
}
