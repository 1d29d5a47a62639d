package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.Tag;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** An entity about to be spawned, as its traits describe it. */
public final class Blueprint {
    final List<AttributeSet> sets = new ArrayList<>();
    final Map<Attribute, Double> values = new LinkedHashMap<>();
    final List<Tag> tags = new ArrayList<>();
    final List<Consumer<Entity>> steps = new ArrayList<>();
    final List<Consumer<Entity>> lastSteps = new ArrayList<>();
    private final Set<Object> given = new HashSet<>();
    private final World world;

    Blueprint(World world) {
        this.world = world;
    }

    public World world() {
        return world;
    }

    public Registry registry() {
        return world.registry();
    }

    /** Refuses what is given twice: a rule, or words such as {@code a body}. */
    public void once(Object what) {
        if (!given.add(what)) {
            throw new CantripException("An entity cannot have " + what + " twice.");
        }
    }

    /** Something to do once the entity has its sets, values and tags. It must not throw: check beforehand. */
    public void then(Consumer<Entity> step) {
        steps.add(step);
    }

    /** Like {@link #then}, but it waits until the entity has all else, and its bounds have applied. */
    public void lastly(Consumer<Entity> step) {
        lastSteps.add(step);
    }

    /** Stops if a listener destroys the entity. */
    static void take(List<Consumer<Entity>> steps, Entity entity) {
        for (int i = 0; i < steps.size() && entity.exists(); i++) {
            steps.get(i).accept(entity);
        }
    }
}
