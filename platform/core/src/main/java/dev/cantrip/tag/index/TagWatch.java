package dev.cantrip.tag.index;

import dev.cantrip.tag.TagCounts;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.TagTable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Things that each depend on a query about one entity's tags. It finds those that a change of tags concerns without
 * visiting the rest: it tests only the queries that name a tag which came or went, and each of them once.
 */
public final class TagWatch<T> {
    /** Up to this many members are all visited, which is quicker than keeping an index. */
    private static final int FEW = 8;

    private final TagTable table;
    private final Function<T, TagQuery> queries;
    private final Comparator<T> order;
    /** A list until it has an index, and then a set. */
    private Collection<T> members = new ArrayList<>(2);

    private @Nullable Index index;

    public TagWatch(TagTable table, Function<T, TagQuery> queries, Comparator<T> order) {
        this.table = table;
        this.queries = queries;
        this.order = order;
    }

    public void add(T member) {
        members.add(member);
        if (index != null) {
            index.add(member);
        } else if (members.size() > FEW) {
            members = new LinkedHashSet<>(members);
            index = new Index(table.noCounts());
            members.forEach(index::add);
        }
    }

    public void remove(T member) {
        if (members.remove(member) && index != null) {
            index.remove(member);
        }
    }

    public boolean isEmpty() {
        return members.isEmpty();
    }

    /** In order. */
    public List<T> all() {
        return members.stream().sorted(order).toList();
    }

    /**
     * The members, in order, that must react to the tags as they are now. One is tested when it is new and when its query's
     * answer has changed, so the caller must deal with each that this returns, or else {@link #askAgain}.
     */
    public List<T> due(TagCounts now, Predicate<T> mustReact) {
        List<T> due = null;
        for (T member : index == null ? members : index.takeSuspects(now)) {
            if (mustReact.test(member)) {
                due = due == null ? new ArrayList<>() : due;
                due.add(member);
            }
        }
        if (due == null) {
            return List.of();
        }
        due.sort(order);
        return due;
    }

    /** Has a member tested at the next {@link #due}, whatever has changed by then. */
    public void askAgain(T member) {
        if (index != null && members.contains(member)) {
            index.suspects.add(member);
        }
    }

    /** The members that share a query, and its answer when the tags were last seen. */
    private final class Group {
        final TagQuery query;
        final Set<T> sharing = new LinkedHashSet<>();
        boolean holds;

        Group(TagQuery query, TagCounts seen) {
            this.query = query;
            holds = query.matches(seen);
        }
    }

    private final class Index {
        final Map<String, Group> groups = new HashMap<>();
        final ByTag<Group> byTag = new ByTag<>();
        Set<T> suspects = new LinkedHashSet<>();
        TagCounts seen;

        Index(TagCounts seen) {
            this.seen = seen;
        }

        void add(T member) {
            TagQuery query = queries.apply(member);
            Group group = groups.computeIfAbsent(query.key(), key -> new Group(query, seen));
            if (group.sharing.isEmpty()) {
                query.forEachTag(tag -> byTag.add(seen.resolve(tag), group));
            }
            group.sharing.add(member);
            suspects.add(member);
        }

        void remove(T member) {
            TagQuery query = queries.apply(member);
            Group group = Objects.requireNonNull(groups.get(query.key()));
            group.sharing.remove(member);
            suspects.remove(member);
            if (group.sharing.isEmpty()) {
                groups.remove(query.key());
                query.forEachTag(tag -> byTag.remove(seen.resolve(tag), group));
            }
        }

        Set<T> takeSuspects(TagCounts now) {
            now.forEachCameOrWent(seen, tag -> {
                for (Group group : byTag.get(tag)) {
                    if (group.holds != group.query.matches(now)) {
                        group.holds = !group.holds;
                        suspects.addAll(group.sharing);
                    }
                }
            });
            seen = now;
            Set<T> taken = suspects;
            suspects = new LinkedHashSet<>();
            return taken;
        }
    }
}
