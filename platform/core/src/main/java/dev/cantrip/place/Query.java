package dev.cantrip.place;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.View;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What {@link Places#query} is to find. It is immutable: each option gives a changed copy, or refuses a bad value at once. */
public final class Query {
    private static final Query ALL = new Query();

    @Nullable
    TagQuery tags;

    @Nullable
    Entity nearEntity;

    @Nullable
    Vec3 nearPoint;

    @Nullable
    Double within;

    int limit = Integer.MAX_VALUE;

    private Query() {}

    /** Every living entity, oldest first. */
    public static Query all() {
        return ALL;
    }

    private Query with(Consumer<Query> change) {
        var copy = new Query();
        copy.tags = tags;
        copy.nearEntity = nearEntity;
        copy.nearPoint = nearPoint;
        copy.within = within;
        copy.limit = limit;
        change.accept(copy);
        return copy;
    }

    public Query tags(TagQuery query) {
        return with(copy -> copy.tags = query);
    }

    public Query tags(String tag) {
        return tags(TagQuery.of(tag));
    }

    /** Only those with a position, nearest first and oldest on a tie. */
    public Query near(Vec3 point) {
        return with(copy -> {
            copy.nearPoint = Places.check(point);
            copy.nearEntity = null;
        });
    }

    /** The same, from wherever that entity is when the query runs. It is never among the results. */
    public Query near(View entity) {
        return with(copy -> {
            copy.nearEntity = entity.entity();
            copy.nearPoint = null;
        });
    }

    /** No further than that from {@code near}, which it needs. */
    public Query within(double distance) {
        if (!(distance >= 0)) {
            throw new CantripException("A query's 'within' must be 0 or more, not " + Numbers.format(distance) + ".")
                    .about("within");
        }
        return with(copy -> copy.within = distance);
    }

    /** The first so many. */
    public Query limit(int count) {
        if (count < 0) {
            throw new CantripException("A query's 'limit' must be 0 or more, not " + count + ".").about("limit");
        }
        return with(copy -> copy.limit = count);
    }
}
