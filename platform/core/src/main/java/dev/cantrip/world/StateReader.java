package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Formula;
import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Helps subsystems read what a {@link StateWriter} wrote, which may since have been edited or lost its rules. */
public final class StateReader {
    /** How far the data can be trusted. */
    enum Mode {
        /** This world wrote it, under the rules in force. */
        SAME_RULES,
        /** It must fit the rules, which may have grown. */
        STRICT,
        /** What does not fit the new rules is dropped, and every magnitude is recomputed. */
        RELOAD
    }

    private static final List<String> READ_FIELDS =
            List.of("entity", "attribute", "upTo", "tag", "sets", "param", "of", "subsystem", "player");

    final Mode mode;
    final Map<Long, Entity> entities = new HashMap<>();
    final Set<String> ended = new LinkedHashSet<>();
    final List<Runnable> whenHeard = new ArrayList<>();
    final List<Runnable> links = new ArrayList<>();
    final List<Runnable> afterwards = new ArrayList<>();
    private final Set<Long> ages = new HashSet<>();
    private final Map<String, Attribute> attributes = new HashMap<>();
    private final IdentityHashMap<Data, TagCounts> pastTags = new IdentityHashMap<>();
    private final Map<String, Tag> tagsByName = new HashMap<>();
    private final World world;
    private final boolean ownHandles;

    StateReader(World world, Mode mode, boolean ownHandles) {
        this.world = world;
        this.mode = mode;
        this.ownHandles = ownHandles;
    }

    /** Must every magnitude be recomputed? */
    public boolean isReload() {
        return mode == Mode.RELOAD;
    }

    /** Refuses any other field, in data that may have been edited. */
    @Internal
    public Data only(Data data, List<String> fields) {
        return mode == Mode.STRICT ? data.only(fields) : data;
    }

    /** The live object to rebind, if the data came from this world's memory. */
    @Internal
    public <T> @Nullable T handle(Data data, Class<T> type) {
        return ownHandles ? type.cast(data.handle()) : null;
    }

    /** The rule of that name. If it is gone, a reload notes the loss and returns null, and anything else throws. */
    @Internal
    public <T extends Definition> @Nullable T rule(Kind<T> kind, String name, Entity holder) {
        // One that was destroyed may have been so under other rules.
        return holder.exists()
                ? rule(kind, name, holder.name())
                : world.registry().find(kind, name).orElse(null);
    }

    /** The same for a holder of that name, or with an empty name for one that nobody will miss. */
    @Internal
    public <T extends Definition> @Nullable T rule(Kind<T> kind, String name, String holder) {
        T rule = world.registry().find(kind, name).orElse(null);
        if (rule == null) {
            gone(
                    kind.label() + " " + Names.quote(name),
                    holder,
                    Names.hint(name, world.registry().names(kind)));
        }
        return rule;
    }

    /**
     * Says that the state holds something which the rules no longer have.
     *
     * @param holder the living entity that loses it, or empty if nobody will miss it
     */
    @Internal
    public void gone(String what, String holder, String hint) {
        if (mode != Mode.RELOAD) {
            throw new CantripException("it needs the " + what + ", which the rules do not have." + hint);
        }
        if (!holder.isEmpty()) {
            ended.add(what + " on " + holder);
        }
    }

    /** A part of reading one entity's state that needs the other entities' read first. */
    @Internal
    public void link(Entity entity, Runnable step) {
        links.add(() -> {
            try {
                step.run();
            } catch (CantripException e) {
                throw e.within("entity " + Names.quote(entity.name()));
            }
        });
    }

    /** Something to do once all is read and recomputed. It may run rules' code that only reads. */
    @Internal
    public void afterwards(Runnable step) {
        afterwards.add(step);
    }

    /** Something to do once the state stands under other rules, and listeners can hear again. It may act. */
    @Internal
    public void whenHeard(Runnable step) {
        whenHeard.add(step);
    }

    /** Has a modifier recomputed if the rules were reloaded, or if what is stored for it does not fit them. */
    @Internal
    public void recompute(LastingModifier modifier, boolean misfit) {
        if (mode == Mode.RELOAD || (mode == Mode.STRICT && misfit)) {
            modifier.invalidate();
        }
    }

    /**
     * The full name that a lasting modifier's attribute has on an entity.
     *
     * @param stored the one it had, which holds for as long as the rules declare it
     */
    @Internal
    public Attribute attribute(Entity entity, Attribute named, @Nullable Attribute stored) {
        Registry registry = world.registry();
        if (stored != null
                && (mode == Mode.SAME_RULES || !registry.declarations(stored).isEmpty())) {
            return stored;
        }
        if (entity.hasAttribute(named)) {
            return entity.attributes().resolve(named);
        }
        return registry.attributeNames(true).stream()
                .map(Attribute::of)
                .filter(named::overlaps)
                .findFirst()
                .orElseThrow();
    }

    /** The same few names come up for every entity, so each is made once. */
    @Internal
    public Attribute attribute(String name) {
        return attributes.computeIfAbsent(name, Attribute::of);
    }

    /** Tags as they once were. One that is no longer declared is dropped, since no query can ask for it. */
    @Internal
    public TagCounts pastTags(Data data) {
        return data.size() == 0
                ? world.registry().tags().noCounts()
                : pastTags.computeIfAbsent(data, this::stillDeclared);
    }

    private TagCounts stillDeclared(Data data) {
        Data declared = new Data();
        for (int i = 0; i < data.size(); i++) {
            if (world.registry().tags().contains(Tag.of(data.key(i)))) {
                declared.put(data.key(i), data.value(i));
            }
        }
        return tags(declared, "");
    }

    public Entity entity(Data data, String key) {
        Entity entity = entities.get(data.whole(key, 1, Long.MAX_VALUE));
        if (entity == null) {
            throw new CantripException(
                    Names.quote(key) + " is " + data.whole(key, 1, Long.MAX_VALUE) + ", but no entity has that id.");
        }
        return entity;
    }

    /** The age of the thing being read, which nothing else may have. */
    @Internal
    public long ownAge(Data data, String key) {
        long age = age(data, key);
        if (mode == Mode.STRICT && !ages.add(age)) {
            throw new CantripException("two things have the " + key + " " + age + ".");
        }
        return age;
    }

    @Internal
    public long age(Data data, String key) {
        long age = data.whole(key, 1, Timer.HIGHEST_AGE);
        world.ages = Math.max(world.ages, age);
        return age;
    }

    /** A time still to come; never, if it is absent. */
    @Internal
    public long future(Data data, String key) {
        return data.has(key) ? data.whole(key, world.scheduler().now(), Flicks.LONGEST) : Flicks.NEVER;
    }

    @Internal
    public long past(Data data, String key) {
        return data.whole(key, 0, world.scheduler().now());
    }

    /** A period or a duration; for ever, if it is absent. */
    @Internal
    public long span(Data data, String key) {
        return data.has(key) ? data.whole(key, Flicks.SHORTEST, Flicks.LONGEST) : Flicks.NEVER;
    }

    public Params params(Data data) {
        if (data.size() == 0) {
            return Params.none();
        }
        Map<String, Double> values = new HashMap<>();
        for (int i = 0; i < data.size(); i++) {
            values.put(data.key(i), data.number(i));
        }
        return Params.of(values);
    }

    /** The declared tag of that name, or null after a reload that took it away. */
    public @Nullable Tag tag(String name, String holder) {
        TagTable table = world.registry().tags();
        Tag tag = tagsByName.computeIfAbsent(name, Tag::of);
        if (table.contains(tag)) {
            return table.get(tag);
        }
        gone("tag " + Names.quote(name), holder, table.hint(tag));
        return null;
    }

    TagCounts tags(Data data, String holder) {
        TagCounts counts = world.registry().tags().noCounts();
        for (int i = 0; i < data.size(); i++) {
            Tag tag = tag(data.key(i), holder);
            if (tag != null) {
                counts = counts.with(tag, (int) data.whole(i, 1, Integer.MAX_VALUE / 2), true);
            }
        }
        return counts;
    }

    @Internal
    public Read read(Data data) {
        Entity entity = entity(only(data, READ_FIELDS), "entity");
        if (data.has("attribute")) {
            return Read.attribute(entity, attribute(data.text("attribute")), (int)
                    data.whole("upTo", Read.BASE, Formula.LAST_CHANNEL));
        }
        if (data.has("tag")) {
            return Read.tag(entity, world.registry().tags().resolve(Tag.of(data.text("tag"))));
        }
        if (data.has("subsystem")) {
            String player = data.has("player") ? data.text("player") : "";
            return Read.subsystem(entity, new SubsystemReaders.Key(data.text("subsystem"), player));
        }
        return data.flag("sets") ? Read.sets(entity) : Read.param(entity, age(data, "of"), data.text("param"));
    }
}
