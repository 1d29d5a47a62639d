package dev.cantrip.world;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.attribute.formula.Term;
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
import dev.cantrip.world.parts.StateFollowers;
import dev.cantrip.world.saving.Clamps;
import dev.cantrip.world.saving.ReadMode;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Read;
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

/** Helps subsystems read what a {@link StateWriter} wrote, which may since have been edited or lost its rules. */
public final class StateReader {

    private static final List<String> READ_FIELDS =
            List.of("entity", "attribute", "upTo", "tag", "sets", "param", "of", "subsystem", "player", "own", "part");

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

    private final Set<Long> ages = new HashSet<>();
    private final Map<String, Attribute> attributes = new HashMap<>();
    private final IdentityHashMap<Data, TagCounts> pastTags = new IdentityHashMap<>();
    private final Map<String, Tag> tagsByName = new HashMap<>();
    private final List<LastingModifier> followers = new ArrayList<>();
    private final Migration migration;
    private final World world;
    private final boolean ownHandles;
    private String holder = "the world";

    // For an import: how much later this world's clock is than that of the data, and the ages that are taken.
    private boolean isImport;
    private long timeShift;
    private long ageShift;

    /** The data being read is that of a destroyed entity, which misses nothing. */
    @Internal
    public boolean holderIsGone;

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

    /** Says where in a file the next data is, and how a sentence refers to its owner. */
    @Internal
    public void at(Origin origin, String owner) {
        migration.at(origin, owner);
        holder = owner;
        holderIsGone = false;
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
        return holderIsGone ? find(kind, stored).orElse(null) : rule(kind, stored, holder);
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

    /** The rule that a stored name means now. If it is gone, this notes the loss and returns null. */
    @Internal
    public <T extends Definition> @Nullable T rule(Kind<T> kind, String stored, Entity holder) {
        // One that was destroyed may have been so under other rules.
        return holder.exists()
                ? rule(kind, stored, holder.name())
                : find(kind, stored).orElse(null);
    }

    /** The same for a holder of that name. */
    @Internal
    public <T extends Definition> @Nullable T rule(Kind<T> kind, String stored, String holder) {
        T rule = find(kind, stored).orElse(null);
        if (rule == null) {
            migration.drop(Name.of(kind.nameKind(), stored), holder);
        }
        return rule;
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

    /** Has a modifier recomputed if the rules were reloaded, or if what is stored for it does not fit them. */
    @Internal
    public void recompute(LastingModifier modifier, boolean misfit) {
        if (mode == ReadMode.RELOAD || (mode == ReadMode.STRICT && misfit)) {
            modifier.invalidate();
        } else if (mode == ReadMode.STRICT) {
            followers.add(modifier);
        }
    }

    /** A stored magnitude is out of date if it may have read something that was dropped, or a param by its old name. */
    @Internal
    public void invalidateFollowers() {
        if (isImport) {
            // What it read of the world it came from need not hold in this one.
            followers.stream()
                    .filter(modifier -> modifier.reads().stream().anyMatch(read -> read.kind() == Read.Kind.SUBSYSTEM))
                    .forEach(LastingModifier::invalidate);
        }
        boolean paramsRenamed = migration.renamesAny(NameKind.PARAM);
        if (migration.droppedAny() || paramsRenamed) {
            followers.stream()
                    .filter(modifier -> modifier.reads().stream()
                            .anyMatch(read -> migration.droppedAny() || read.kind() == Read.Kind.PARAM))
                    .forEach(LastingModifier::invalidate);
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
                && (mode == ReadMode.SAME_RULES
                        || !registry.declarations(stored).isEmpty())) {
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

    /** The attribute that a stored name means now. The same few come up for every entity, so each is made once. */
    @Internal
    public Attribute attribute(String stored) {
        return attributes.computeIfAbsent(stored, key -> {
            Name name = migration.current(nameOfAttribute(key));
            return Attribute.of(name.qualified().startsWith(".") ? name.text() : name.qualified());
        });
    }

    @Internal
    public static Name nameOfAttribute(String stored) {
        Attribute attribute = Attribute.of(stored);
        return Name.of(NameKind.ATTRIBUTE_SET, attribute.set()).member(NameKind.ATTRIBUTE, attribute.shortName());
    }

    /** An attribute as it once stood, under the names of today. */
    @Internal
    public Capture capture(Data data) {
        Capture stored = Capture.fromData(data);
        List<Term> terms = stored.terms().stream()
                .map(term -> new Term(
                        term.op(),
                        term.channel(),
                        term.magnitude(),
                        term.against() == null ? null : term.against().withTags(tag -> currentTag(tag.name())),
                        migration.current(NameKind.EFFECT, term.from())))
                .toList();
        return new Capture(
                attribute(stored.attribute().name()),
                stored.base(),
                stored.min(),
                stored.max(),
                stored.mostNegative(),
                stored.rounding(),
                terms);
    }

    private Tag currentTag(String stored) {
        return tagsByName.computeIfAbsent(stored, key -> Tag.of(migration.current(NameKind.TAG, key)));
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

    /** One from before an importing world began counts as that beginning. */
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
        return data.has(key) ? data.whole(key, Flicks.SHORTEST, Flicks.LONGEST) : Flicks.NEVER;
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
        // An empty holder is one that will not miss it.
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

    @Internal
    public Read read(Data data) {
        Entity entity = entity(only(data, READ_FIELDS), "entity");
        if (data.has("attribute")) {
            return Read.attribute(entity, attribute(data.text("attribute")), (int)
                    data.whole("upTo", Read.BASE, Formula.LAST_CHANNEL));
        }
        if (data.has("tag")) {
            return Read.tag(entity, world.registry().tags().resolve(currentTag(data.text("tag"))));
        }
        if (data.has("subsystem")) {
            String player = data.has("player") ? data.text("player") : "";
            return Read.subsystem(
                    entity,
                    new StateFollowers.Key(
                            migration.current(NameKind.SUBSYSTEM, data.text("subsystem")),
                            player,
                            data.flag("own") ? entity : null,
                            data.has("part") ? data.text("part") : null));
        }
        return data.flag("sets") ? Read.sets(entity) : Read.param(entity, age(data, "of"), data.text("param"));
    }
}
