package dev.cantrip.world;

import dev.cantrip.clock.Flicks;
import dev.cantrip.clock.Timer;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.Migration;
import dev.cantrip.rename.PluginNames;
import dev.cantrip.rename.Renames;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.rules.DisabledPlugin;
import dev.cantrip.world.saving.Clamps;
import dev.cantrip.world.saving.ReadMode;
import dev.cantrip.world.saving.StoredAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Helps features read what a {@link StateWriter} wrote, which may since have been edited or lost its rules. */
public final class StateReader {
    @Internal
    public final ReadMode mode;

    @Internal
    public final Map<Long, Entity> entities = new HashMap<>();

    @Internal
    public final Clamps clamps = new Clamps();

    @Internal
    public final List<Runnable> whenHeard = new ArrayList<>();

    @Internal
    public final List<Runnable> links = new ArrayList<>();

    @Internal
    public final List<Runnable> afterwards = new ArrayList<>();

    @Internal
    public final StoredAttributes attributes;

    private final Set<Long> ages = new HashSet<>();
    private final IdentityHashMap<Data, TagCounts> pastTags = new IdentityHashMap<>();
    private final Map<String, Tag> tagsByName = new HashMap<>();
    private final Migration migration;
    private final World world;
    private final boolean ownHandles;
    private String holder = "the world";

    // For an import: how much later this world's clock is than that of the data, and the ages that are taken.
    private boolean isImport;
    private long timeShift;
    private long ageShift;

    /** The data being read is that of a destroyed entity, so dropping some of it is no loss. */
    @Internal
    public boolean holderIsGone;

    @Internal
    public boolean holderIsResumed;

    /** The entity whose state is being read, if it is an entity's. */
    @Internal
    public @Nullable Entity entityAtHand;

    @Internal
    public StateReader(World world, ReadMode mode, boolean ownHandles, Data pluginNames) {
        Registry registry = world.registry();
        this.migration = mode == ReadMode.SAME_RULES
                ? new Migration(Renames.NONE, registry::storedNames, Map.of())
                : new Migration(registry.renames, registry::storedNames, PluginNames.read(pluginNames));
        this.world = world;
        this.mode = mode;
        this.ownHandles = ownHandles;
        this.attributes = new StoredAttributes(this);
    }

    public World world() {
        return world;
    }

    /** The data is one entity's, written at that time in a world of its own. */
    @Internal
    public void importFrom(long then) {
        isImport = true;
        timeShift = world.scheduler().now() - then;
        ageShift = world.state().ages;
    }

    /**
     * Is one entity being added to a running world? Then no {@code onClear} has run and no {@code onReplaced} will, and each
     * other entity that it mentions is about to be destroyed.
     */
    public boolean isImport() {
        return isImport;
    }

    /**
     * Is the entity being read getting back state that a disabled plugin had set aside? Then entities that this state mentions
     * may have been destroyed meanwhile, and no {@code onEnd} has told it.
     */
    public boolean isResumed() {
        return holderIsResumed;
    }

    /** Says where in a file the next data is, and how a sentence refers to its owner. */
    @Internal
    public void at(Origin origin, String owner) {
        migration.at(origin, owner);
        holder = owner;
        holderIsGone = false;
        holderIsResumed = false;
    }

    /** Did this world write the data, under the rules in force? Then nothing in it needs checking. */
    public boolean isUnderSameRules() {
        return mode == ReadMode.SAME_RULES;
    }

    /** What a stored name has been renamed to, or else itself. */
    public Name current(Name stored) {
        return migration.current(stored);
    }

    public String current(NameKind kind, String stored) {
        return migration.current(kind, stored);
    }

    /** A map whose keys are names of one kind, with each key as it is now. It is a mistake if two keys become one. */
    @SuppressWarnings("unchecked") // The values pass through untouched.
    public <V> Map<String, V> withCurrentKeys(NameKind kind, @Nullable Name owner, Map<String, V> stored) {
        Data data = new Data(stored.size());
        stored.forEach(data::put);
        Data renamed = migration.withCurrentKeys(kind, owner, data);
        Map<String, V> values = new LinkedHashMap<>();
        for (int i = 0; i < renamed.size(); i++) {
            values.put(renamed.key(i), (V) renamed.value(i));
        }
        return values;
    }

    /** Notes that what is stored under a name has no place in these rules. Unless they retire it, the read is refused. */
    public void drop(Name stored) {
        if (!holderIsGone) {
            migration.drop(stored, holder);
        }
    }

    /** The same with other words for it, where its name alone does not say why it cannot stay. */
    public void drop(Name stored, String what) {
        migration.drop(stored, what, holder);
    }

    /**
     * Did a plugin that is now disabled patch that name into a rule? Then keep what is stored under it, rather than
     * {@linkplain #drop drop} it, until the name is back.
     */
    public boolean isOfDisabledPlugin(Name stored) {
        return migration
                .pluginThatDefined(stored)
                .filter(DisabledPlugin.idsIn(world.registry())::contains)
                .isPresent();
    }

    /** Notes the end of something that an edit to its rule has let go, for the reload to report. */
    public void end(String what) {
        migration.end(what, holder);
    }

    /** The mistake of holding two things that a rename would make one. */
    public CantripException clash(Name one, Name other) {
        return migration.clash(one, other);
    }

    /** The rule that a stored name means now. If it is gone, this {@linkplain #drop drops} the name and returns null. */
    public <T extends Definition> @Nullable T rule(Kind<T> kind, String stored) {
        T rule = find(kind, stored).orElse(null);
        if (rule == null) {
            drop(Name.of(kind.nameKind(), stored));
        }
        return rule;
    }

    /** The declared tag that a stored name means now. If it is gone, this {@linkplain #drop drops} it and returns null. */
    public @Nullable Tag tag(String stored) {
        return tag(stored, holderIsGone ? "" : holder);
    }

    /** The params of a rule, whose name is as it was stored, under the names of today. */
    public Params params(Kind<?> kind, String rule, Map<String, ?> stored) {
        return stored.isEmpty()
                ? Params.none()
                : Params.ofValues(withCurrentKeys(NameKind.PARAM, Name.of(kind.nameKind(), rule), stored));
    }

    /** Must every magnitude be recomputed? */
    public boolean isReload() {
        return mode == ReadMode.RELOAD;
    }

    /** Refuses any other field, in data that may have been edited. */
    @Internal
    public Data only(Data data, List<String> fields) {
        return mode == ReadMode.STRICT ? data.only(fields) : data;
    }

    /** The live object to rebind, if the data came from this world's memory. */
    @Internal
    public <T> @Nullable T handle(Data data, Class<T> type) {
        return ownHandles ? type.cast(data.handle()) : null;
    }

    /** Gives stored names as they are now, and hears of what has to be dropped. */
    @Internal
    public Migration migration() {
        return migration;
    }

    /** The rule that a stored name means now, if there is one. Its absence is no loss. */
    public <T extends Definition> Optional<T> find(Kind<T> kind, String stored) {
        return world.registry()
                .find(kind, mode == ReadMode.SAME_RULES ? stored : migration.current(kind.nameKind(), stored));
    }

    /** A stored count, cut down with a warning if it is past the limit that the rules now have. */
    public int atMost(int limit, long stored, Supplier<String> what) {
        if (stored > limit) {
            clamps.add(what.get(), (double) stored, limit, "its limit");
        }
        return (int) Math.min(limit, stored);
    }

    /** A part of reading one entity's state that needs the other entities' read first. */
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
    public void afterwards(Runnable step) {
        afterwards.add(step);
    }

    /** Something to do once the state stands under other rules, and listeners can hear again. It may act. */
    public void whenHeard(Runnable step) {
        whenHeard.add(step);
    }

    /** The tag that a stored name means now, whether or not it is declared. */
    @Internal
    public Tag currentTag(String stored) {
        return tagsByName.computeIfAbsent(stored, key -> Tag.of(migration.current(NameKind.TAG, key)));
    }

    /** Tags as they once were. One that is no longer declared is dropped, since no query can ask for it. */
    @Internal
    public TagCounts pastTags(Data data) {
        TagCounts known = data.size() == 0 ? world.registry().tags().noCounts() : pastTags.get(data);
        return known != null ? known : pastTags.computeIfAbsent(data, this::stillDeclared);
    }

    private TagCounts stillDeclared(Data data) {
        Data declared = new Data();
        for (int i = 0; i < data.size(); i++) {
            if (world.registry().tags().contains(currentTag(data.key(i)))) {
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
        if (mode == ReadMode.STRICT && !ages.add(age)) {
            throw new CantripException("two things have the " + key + " " + age + ".");
        }
        return age;
    }

    @Internal
    public long age(Data data, String key) {
        long age = ageShift + data.whole(key, 1, isImport ? Integer.MAX_VALUE : Timer.HIGHEST_AGE);
        world.state().ages = Math.max(world.state().ages, age);
        return age;
    }

    /** A time still to come; never, if it is absent. */
    @Internal
    public long future(Data data, String key) {
        return data.has(key) ? due(data, key) : Flicks.NEVER;
    }

    /** A time of the world's that is still to come. */
    @Internal
    public long due(Data data, String key) {
        long stored = data.whole(key, world.scheduler().now() - timeShift, Flicks.LONGEST);
        return Math.min(Flicks.LONGEST, stored + timeShift);
    }

    /** A time of the world's that has passed. In an import, one from before this world began reads as 0. */
    @Internal
    public long past(Data data, String key) {
        return Math.max(0, data.whole(key, 0, world.scheduler().now() - timeShift) + timeShift);
    }

    /** The present, in the own time of the entity whose state is being read. */
    @Internal
    public long entityNow() {
        return entityAtHand == null ? world.scheduler().now() : entityAtHand.now();
    }

    /** A period or a duration; for ever, if it is absent. */
    @Internal
    public long span(Data data, String key) {
        return data.whole(key, Flicks.SHORTEST, Flicks.LONGEST, Flicks.NEVER);
    }

    public Params params(Data data) {
        return paramsOf(null, data);
    }

    /** The params of a rule, whose name is as it was stored. */
    @Internal
    public Params params(Kind<?> kind, String rule, Data data) {
        return data.size() == 0 ? Params.none() : paramsOf(Name.of(kind.nameKind(), rule), data);
    }

    private Params paramsOf(@Nullable Name rule, Data stored) {
        Data data = migration.withCurrentKeys(NameKind.PARAM, rule, stored);
        if (data.size() == 0) {
            return Params.none();
        }
        Map<String, Object> values = new HashMap<>();
        for (int i = 0; i < data.size(); i++) {
            values.put(data.key(i), param(data, i));
        }
        return Params.ofValues(values);
    }

    /** One param's value, as {@link StateWriter#param} wrote it. */
    @Internal
    public Object param(Data data, String key) {
        Object value = data.get(key);
        if (value == null) {
            throw new CantripException(Names.quote(key) + " is missing.", data.origin());
        }
        return param(new Data(1).at(data.origin()).put(key, value), 0);
    }

    private Object param(Data data, int index) {
        Object value = data.value(index);
        if (value instanceof Data reference) {
            return entity(only(reference, List.of("entity")), "entity");
        }
        if (value instanceof List) {
            throw new CantripException(
                    Names.quote(data.key(index)) + " must be a number, true, false, text or an entity, not a list.",
                    data.origin());
        }
        return value instanceof Number ? Double.valueOf(data.number(index)) : value;
    }

    /** The declared tag that a stored name means now. If it is gone, this notes the loss and returns null. */
    public @Nullable Tag tag(String name, String holder) {
        TagTable table = world.registry().tags();
        Tag tag = currentTag(name);
        if (table.contains(tag)) {
            return table.get(tag);
        }
        // With no holder, dropping it is no loss.
        if (!holder.isEmpty()) {
            migration.drop(Name.of(NameKind.TAG, name), holder);
        }
        return null;
    }

    @Internal
    public TagCounts tags(Data data, String holder) {
        TagCounts counts = world.registry().tags().noCounts();
        for (int i = 0; i < data.size(); i++) {
            Tag tag = tag(data.key(i), holder);
            if (tag != null) {
                counts = counts.with(tag, (int) data.whole(i, 1, Integer.MAX_VALUE / 2), true);
            }
        }
        return counts;
    }
}
