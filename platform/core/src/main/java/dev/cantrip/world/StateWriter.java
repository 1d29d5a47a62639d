package dev.cantrip.world;

import dev.cantrip.clock.Flicks;
import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Helps features write references as plain numbers. Entities and ages are numbered afresh, in order, so two worlds in
 * the same state write the same data whatever came and went before.
 */
public final class StateWriter {
    private record Mention(Data data, int field, long age) {}

    private final IdentityHashMap<Entity, Long> ids;
    private final IdentityHashMap<TagCounts, Data> tags = new IdentityHashMap<>();
    private final IdentityHashMap<TagCounts, Data> looseTags = new IdentityHashMap<>();
    private final List<Mention> mentions = new ArrayList<>();
    /** The living, then the destroyed that are still in use, in order of first mention. */
    private final List<Entity> entities;

    private final Set<Entity> onlyGuessed = new HashSet<>();

    /** Why the data could not be read from a file, if a value is one that its codec does not allow. */
    @Internal
    public @Nullable String unreadable;

    /** It is writing one entity's export, so the other entities stay behind. */
    @Internal
    public boolean isExport;

    @Internal
    public StateWriter(Collection<Entity> living) {
        ids = new IdentityHashMap<>(living.size());
        entities = new ArrayList<>(living.size());
        living.forEach(this::id);
    }

    /** The entities that have an id, in the order of their ids. It grows as more are mentioned. */
    @Internal
    public List<Entity> mentioned() {
        return entities;
    }

    public Long id(Entity entity) {
        Long id = ids.get(entity);
        if (id == null) {
            entities.add(entity);
            id = (long) entities.size();
            ids.put(entity, id);
        } else if (isExport) {
            onlyGuessed.remove(entity);
        }
        return id;
    }

    /** The id of an entity that the state may not mean at all. */
    @Internal
    public Long guessedId(Entity entity) {
        Long id = ids.get(entity);
        if (id == null) {
            onlyGuessed.add(entity);
            return id(entity);
        }
        return id;
    }

    /** Has an export mentioned it only by {@link #guessedId}? It must then tell nothing about that entity. */
    @Internal
    public boolean isOnlyGuessed(Entity entity) {
        return onlyGuessed.contains(entity);
    }

    /** Appends a field that holds a {@linkplain World#nextAge age}. */
    @Internal
    public Data putAge(Data data, String key, long age) {
        mentions.add(new Mention(data, data.size(), age));
        return data.put(key, age);
    }

    public Data params(Params params) {
        Data data = new Data(params.names().size());
        params.names().forEach(name -> data.put(name, param(params.value(name))));
        return data;
    }

    /** One param's value. An entity's id is in a record, so that it is not taken for a number. */
    @Internal
    public Object param(Object value) {
        return value instanceof Entity entity ? new Data(1).put("entity", id(entity)) : value;
    }

    /** Each tag held in its own right, with how often. The record is shared, and is not to be changed. */
    @Internal
    public Data tags(TagCounts counts) {
        return tags.computeIfAbsent(counts, key -> counted(key.exact(), key::exactCount));
    }

    /** The same of those that were added by hand. */
    @Internal
    public Data looseTags(TagCounts counts) {
        return looseTags.computeIfAbsent(counts, key -> counted(key.loose(), key::looseCount));
    }

    private static Data counted(List<Tag> held, ToIntFunction<Tag> count) {
        Data data = new Data(held.size());
        held.forEach(tag -> data.put(tag.name(), (long) count.applyAsInt(tag)));
        return data;
    }

    /** Appends a time, unless it is never. */
    @Internal
    public Data putTime(Data data, String key, long time) {
        return time == Flicks.NEVER ? data : data.put(key, time);
    }

    @Internal
    public void renumberAges() {
        // They are mostly in order already, which the sort makes use of.
        mentions.sort(Comparator.comparingLong(Mention::age));
        long last = 0;
        long rank = 0;
        for (Mention mention : mentions) {
            rank += rank == 0 || mention.age != last ? 1 : 0;
            last = mention.age;
            if (rank != mention.age) {
                mention.data.replace(mention.field, rank);
            }
        }
    }
}
