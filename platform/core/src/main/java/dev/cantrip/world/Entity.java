package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.parts.DelayedEvent;
import dev.cantrip.world.parts.Life;
import dev.cantrip.world.parts.OwnTime;
import dev.cantrip.world.parts.Parts;
import dev.cantrip.world.parts.TagState;
import dev.cantrip.world.saving.Transfer;
import dev.cantrip.world.values.Attributes;
import dev.cantrip.world.values.BaseChanges;
import dev.cantrip.world.values.Sets;
import dev.cantrip.world.values.Slot;
import dev.cantrip.world.values.Values;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Something in a world, with tags, attributes and links. Every other feature keeps its own state for it, reached as
 * {@code Effects.of(entity)} or {@code Abilities.of(entity)}. One entity is always the same object. Once destroyed it
 * reads as it last stood, and changing it is a mistake.
 */
public final class Entity implements View {
    /** The place of its effects among its {@linkplain #part parts}: after the three that the world itself declares. */
    @Internal
    public static final int EFFECTS_PART = 3;

    private static final Object[] NO_PARTS = {};

    private final World world;
    private final String name;
    private final TagState tags;

    /** Every hit needs this part, and many entities have no other, so it is not in the array. */
    private @Nullable Object effectsPart;

    private @Nullable Object[] parts = NO_PARTS;
    private Attributes attributes;
    private Life life = Life.ALIVE;
    private long age;
    private @Nullable Object hostObject;
    private Map<String, Entity> links = Map.of();

    @Internal
    public Entity(World world, String name, Values values) {
        this.world = world;
        this.name = name;

        this.tags = new TagState(this);
        this.attributes = new Attributes(this, values);
    }

    public World world() {
        return world;
    }

    @Override
    public Entity entity() {
        return this;
    }

    @Override
    public String name() {
        return name;
    }

    public boolean exists() {
        return life == Life.ALIVE;
    }

    @Override
    public double get(Attribute attribute) {
        return attributes.current(attributes.knownSlot(attribute));
    }

    @Override
    public double base(Attribute attribute) {
        return attributes.base(attributes.knownSlot(attribute));
    }

    /** Writes the base, through {@code preBaseChange}, {@code preChange} and the bounds. */
    public void setBase(Attribute attribute, double value) {
        Slot slot = attributes.slot(attribute);
        Numbers.finite(attribute.name(), value);
        if (isChangeable()) {
            world.callStack().run("", () -> BaseChanges.write(attributes, slot, value));
        }
    }

    public void setBase(String attribute, double value) {
        setBase(Attribute.of(attribute), value);
    }

    @Override
    public boolean hasAttribute(Attribute attribute) {
        return attributes.layout.has(attribute) && attributes.isSent(attribute);
    }

    @Override
    public List<Attribute> attributeNames() {
        List<Attribute> sent = attributes.sent();
        return sent == null ? attributes.layout.names : sent;
    }

    /** In the order they were added. */
    public List<AttributeSet> sets() {
        return attributes.layout.sets;
    }

    @Override
    public boolean hasSet(String set) {
        return attributes.layout.hasSet(
                world.registry().get(AttributeSet.KIND, set).name());
    }

    public void addSet(String set) {
        addSet(set, Map.of());
    }

    /** With initial values for the set's own attributes. Modifiers that lay dormant count again. */
    public void addSet(String set, Map<Attribute, ? extends Number> values) {
        Sets.add(this, set, values);
    }

    /** Its lasting modifiers lie dormant until it returns. */
    public void removeSet(String set) {
        Sets.remove(this, set);
    }

    @Override
    public boolean has(TagQuery query) {
        return world.registry().tags().check(query).matches(tags.counts());
    }

    @Override
    public boolean has(String tag) {
        return count(tag) > 0;
    }

    @Override
    public int count(String tag) {
        return tags.counts().count(world.registry().tags().get(tag));
    }

    public void addTag(String tag) {
        changeTag(world.registry().tags().get(tag), 1);
    }

    /** Takes back one {@link #addTag}, or a tag given at spawn, of that very tag. Otherwise it does nothing. */
    public void removeTag(String tag) {
        changeTag(world.registry().tags().get(tag), -1);
    }

    private void changeTag(Tag tag, int amount) {
        if (isChangeable()) {
            world.callStack()
                    .run(
                            "",
                            () -> tags.change(
                                    tags.counts.looseCount(tag) + amount < 0 ? List.of() : List.of(tag), amount, true));
        }
    }

    @Override
    public Optional<Entity> link(String link) {
        return Optional.ofNullable(links.get(link)).filter(Entity::exists);
    }

    /** Those that lead to a living entity, by name. */
    public Map<String, Entity> links() {
        if (links.isEmpty()) {
            return Map.of();
        }
        Map<String, Entity> living = new TreeMap<>(links);
        living.values().removeIf(other -> !other.exists());
        return living;
    }

    /** Points a named reference at another entity, or with null at none. */
    public void setLink(String link, @Nullable Entity other) {
        Names.check("a link", link);
        world.checkOwn(other);
        if (isChangeable()) {
            world.callStack().run("", () -> {
                links = links.isEmpty() ? new HashMap<>() : links;
                links.compute(link, (key, old) -> other);
                world.parts().changed(this, Parts.Basic.LINKS);
            });
        }
    }

    public Outcome send(String event) {
        return send(event, null, Params.none());
    }

    /** Tells its machines, effects and abilities, then listeners. It is {@code ok} if one of the first three took it. */
    public Outcome send(String event, @Nullable Entity source, Params params) {
        return send(event, source, params, Sender.AUTHORITY);
    }

    /** The same, for an event that a client may have caused. */
    public Outcome send(String event, @Nullable Entity source, Params params, Sender sender) {
        SentEvent sent = sent(event, source, params);
        return isChangeable() ? world.sending.send(sent, sender) : Outcome.refused(List.of());
    }

    /**
     * Sends an event after that many of the world's seconds, unless the entity is destroyed or the outcome is
     * {@linkplain Outcome#cancel cancelled} first. With 0 it is sent at once.
     */
    public Outcome sendAfter(double delay, String event, @Nullable Entity source, Params params) {
        return delay == 0 ? send(event, source, params) : DelayedEvent.start(sent(event, source, params), delay);
    }

    private SentEvent sent(String event, @Nullable Entity source, Params params) {
        world.checkOwn(source);
        params.checkBelongTo(world);
        return new SentEvent(
                this, world.registry().tags().get(event), source, Params.none().with(params));
    }

    /** How fast its effects, procs, cooldowns, runs and states' timeouts pass, beside the world's time. */
    public double timeScale() {
        return OwnTime.scaleOf(this);
    }

    /** 0 pauses them. */
    public void setTimeScale(double scale) {
        OwnTime.setScale(this, scale);
    }

    /** Its own time in flicks, which is the world's unless it has had another time scale. */
    public long now() {
        OwnTime own = OwnTime.ifAny(this);
        return own == null ? world.scheduler().now() : own.now();
    }

    /** Freezes its values, cancels its abilities and those aimed at it, and ends its effects without their follow-ups. */
    public void destroy() {
        if (isChangeable()) {
            world.population.destroy(this);
        }
    }

    /**
     * False while it is being destroyed, when changes do nothing, and a mistake once it has been. For a party to a hit that is
     * being announced, it stays false.
     */
    public boolean isChangeable() {
        if (life == Life.DESTROYED && !world.partiesToHits.contains(this)) {
            throw new CantripException(name + " was destroyed, and cannot be changed.");
        }
        return life == Life.ALIVE;
    }

    /**
     * This entity and all that it carries, for {@link World#importEntity}. This world is not changed. Call it between steps,
     * or from a listener for a {@link PlayerEvent}.
     */
    public EntityExport export() {
        return world.callStack().betweenCalls("Exporting an entity", () -> Transfer.export(this));
    }

    /**
     * Gives it the object that stands for it in your game, or with null none. {@link World#entityOf} finds it by an equal one,
     * so the object's hash code must not change. It is no part of the state: scripts, saves and exports never see it.
     */
    public void setHostObject(@Nullable Object object) {
        world.callStack().runAlone(() -> {
            if (exists()) {
                world.state().hostObjects.move(this, hostObject, object);
            }
            hostObject = object;
        });
    }

    /** Its host object, if it has one of that class. It keeps that once it is destroyed. */
    public <T> Optional<T> hostObject(Class<T> type) {
        return Optional.ofNullable(hostObject).filter(type::isInstance).map(type::cast);
    }

    @Internal
    public void reclaimHostObject() {
        if (hostObject != null) {
            hostObject = world.state().hostObjects.reclaim(this, hostObject);
        }
    }

    /** Higher for an entity that was spawned later. */
    public long age() {
        return age;
    }

    @Internal
    public Attributes attributes() {
        return attributes;
    }

    /** Its tags as they stand, however it came by them. */
    public TagCounts tagCounts() {
        return tags.counts();
    }

    @Internal
    public TagState tagState() {
        return tags;
    }

    @Internal
    public void setAttributes(Attributes next) {
        attributes = next;
        world.layoutChanged(this);
    }

    /** A feature's state for it, by the place that {@link Parts} has given that state. */
    @Internal
    public @Nullable Object part(int index) {
        if (index == EFFECTS_PART) {
            return effectsPart;
        }
        return index < parts.length ? parts[index] : null;
    }

    @Internal
    public void setPart(int index, @Nullable Object part) {
        if (index == EFFECTS_PART) {
            effectsPart = part;
            return;
        }
        if (index >= parts.length) {
            parts = Arrays.copyOf(parts, index + 1);
        }
        parts[index] = part;
    }

    @Internal
    public void setLife(Life next) {
        life = next;
    }

    @Internal
    public void setAge(long next) {
        age = next;
    }

    /** Replaces all its links, and tells nobody. */
    @Internal
    public void setLinks(Map<String, Entity> next) {
        links = next.isEmpty() ? Map.of() : new HashMap<>(next);
    }

    @Override
    public String toString() {
        return name;
    }
}
