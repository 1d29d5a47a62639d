package dev.cantrip.physics;

import dev.cantrip.error.CantripException;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.trace.Step;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A body's detection volume, and what is in it. Its contents stay bodies of their own. They are worked out when it is
 * spawned and at the end of a frame, and a destroyed item leaves at once.
 */
public final class Container {
    final Body body;
    private final PhysicsSystem system;
    ContainerOptions options;
    /** Oldest first. */
    List<Body> members = List.of();

    Grid<Container>.@Nullable Entry place;
    boolean dirty;

    Container(PhysicsSystem system, Body body, ContainerOptions options) {
        this.system = system;
        this.body = body;
        this.options = options;
    }

    /** It is a mistake if the entity is not one. */
    public static Container of(Entity entity) {
        return find(entity)
                .orElseThrow(() -> new CantripException(
                        entity + " is not a container: an entity becomes one when it is spawned."));
    }

    public static Optional<Container> find(Entity entity) {
        return Body.find(entity).map(body -> body.container);
    }

    public Entity entity() {
        return body.entity;
    }

    /** As they stand, with the tags that it accepts now. */
    public ContainerOptions options() {
        return options;
    }

    /** Replaces the tags that it accepts. With none, it accepts nothing. Its contents follow on the next frame. */
    public void setAccepts(String... tags) {
        ContainerOptions next =
                options.accepts(tags).declaredIn(body.entity.world().registry().tags());
        system.change(body.entity, () -> {
            options = next;
            system.tracker.mark(this);
        });
    }

    /** In order of spawning. */
    public List<Entity> contents() {
        return members.stream().map(member -> member.entity).toList();
    }

    public int count() {
        return members.size();
    }

    /** How many of its contents have the tag, or a descendant. */
    public int count(String tag) {
        return count(TagQuery.of(tag));
    }

    public int count(TagQuery query) {
        TagQuery checked = body.entity.world().registry().tags().check(query);
        return (int)
                members.stream().filter(member -> member.entity.has(checked)).count();
    }

    /** Its contents under each of their own tags that it accepts, by name. An item can be under several. */
    public Map<String, List<Entity>> contentsByTag() {
        Map<String, List<Entity>> groups = new TreeMap<>();
        for (Body member : members) {
            for (Tag tag : Membership.acceptedTags(this, member)) {
                groups.computeIfAbsent(tag.name(), name -> new ArrayList<>()).add(member.entity);
            }
        }
        return groups;
    }

    /** Why the item is content, or every reason why it is not. */
    public Step explain(Entity item) {
        body.entity.world().checkOwn(item);
        return MembershipExplanation.of(this, item, system);
    }

    @Override
    public String toString() {
        return "container " + body.entity;
    }
}
