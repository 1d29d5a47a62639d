package dev.cantrip.world.saving;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.formula.Capture;
import dev.cantrip.attribute.formula.Formula;
import dev.cantrip.attribute.formula.Term;
import dev.cantrip.rename.Migration;
import dev.cantrip.store.Data;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Registry;
import dev.cantrip.world.StateReader;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.parts.StateFollowers;
import dev.cantrip.world.values.LastingModifier;
import dev.cantrip.world.values.Read;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads what stored state says about attributes: their names, their captured values, and what lasting modifiers read. */
public final class StoredAttributes {
    private static final List<String> READ_FIELDS =
            List.of("entity", "attribute", "upTo", "tag", "sets", "param", "of", "subsystem", "player", "own", "part");

    private final StateReader reader;
    private final Registry registry;
    private final Migration migration;
    private final Map<String, Attribute> byStoredName = new HashMap<>();

    /** Those whose stored magnitudes stand, unless {@link #invalidateOutdated} finds otherwise. */
    private final List<LastingModifier> modifiers = new ArrayList<>();

    public StoredAttributes(StateReader reader) {
        this.reader = reader;
        this.registry = reader.world().registry();
        this.migration = reader.migration();
    }

    /** Has a modifier recomputed if the rules were reloaded, or if what is stored for it does not fit them. */
    public void recompute(LastingModifier modifier, boolean misfit) {
        if (reader.mode == ReadMode.RELOAD || (reader.mode == ReadMode.STRICT && misfit)) {
            modifier.invalidate();
        } else if (reader.mode == ReadMode.STRICT) {
            modifiers.add(modifier);
        }
    }

    /**
     * A magnitude that follows something is derived, so it is computed again unless the formula and the inputs are known to be
     * the same. One that follows nothing was settled when its effect was applied, perhaps by a roll, and is kept.
     */
    void invalidateOutdated(boolean fromOtherRules) {
        boolean all = fromOtherRules || migration.droppedAny();
        boolean paramsRenamed = migration.renamesAny(NameKind.PARAM);
        // What an imported entity read of the world that it came from need not hold in this one.
        Predicate<Read> isOutdated = read -> all
                || (paramsRenamed && read.kind() == Read.Kind.PARAM)
                || (reader.isImport() && read.kind() == Read.Kind.SUBSYSTEM);
        modifiers.stream()
                .filter(modifier -> modifier.reads().stream().anyMatch(isOutdated))
                .forEach(LastingModifier::invalidate);
    }

    /**
     * The full name that a lasting modifier's attribute has on an entity.
     *
     * @param stored the one it had, which holds for as long as the rules declare it
     */
    public Attribute fullName(Entity entity, Attribute named, @Nullable Attribute stored) {
        if (stored != null
                && (reader.mode == ReadMode.SAME_RULES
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
    public Attribute current(String stored) {
        Attribute known = byStoredName.get(stored);
        if (known == null) {
            Name name = migration.current(nameOf(stored));
            known = Attribute.of(name.qualified().startsWith(".") ? name.text() : name.qualified());
            byStoredName.put(stored, known);
        }
        return known;
    }

    public static Name nameOf(String stored) {
        Attribute attribute = Attribute.of(stored);
        return Name.of(NameKind.ATTRIBUTE_SET, attribute.set()).member(NameKind.ATTRIBUTE, attribute.shortName());
    }

    /** An attribute as it once stood, under the names of today. */
    public Capture capture(Data data) {
        Capture stored = Capture.fromData(data);
        List<Term> terms = stored.terms().stream()
                .map(term -> new Term(
                        term.op(),
                        term.channel(),
                        term.magnitude(),
                        term.against() == null ? null : term.against().withTags(tag -> reader.currentTag(tag.name())),
                        migration.current(NameKind.EFFECT, term.from())))
                .toList();
        return new Capture(
                current(stored.attribute().name()),
                stored.base(),
                stored.min(),
                stored.max(),
                stored.mostNegative(),
                stored.rounding(),
                terms);
    }

    /** Something that a lasting modifier read, as {@link #write} wrote it. */
    public Read read(Data data) {
        Entity entity = reader.entity(reader.only(data, READ_FIELDS), "entity");
        if (data.has("attribute")) {
            return Read.attribute(
                    entity, current(data.text("attribute")), (int) data.whole("upTo", Read.BASE, Formula.LAST_CHANNEL));
        }
        if (data.has("tag")) {
            return Read.tag(entity, registry.tags().resolve(reader.currentTag(data.text("tag"))));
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
        return data.flag("sets") ? Read.sets(entity) : Read.param(entity, reader.age(data, "of"), data.text("param"));
    }

    public static Data write(Read read, StateWriter writer) {
        Data data = new Data().put("entity", writer.id(read.entity()));
        return switch (read.kind()) {
            case ATTRIBUTE -> data.put("attribute", read.key().toString()).put("upTo", read.detail());
            case TAG -> data.put("tag", read.entity().world().registry().tags().spelling((Tag) read.key()));
            case SETS -> data.put("sets", true);
            case PARAM -> writer.putAge(data.put("param", read.key()), "of", read.detail());
            case SUBSYSTEM -> {
                StateFollowers.Key key = (StateFollowers.Key) read.key();
                data.put("subsystem", key.name()).putFlag("own", key.entity() != null);
                if (key.part() != null) {
                    data.put("part", key.part());
                }
                yield key.player().isEmpty() ? data : data.put("player", key.player());
            }
        };
    }
}
