package dev.cantrip.tag;

import dev.cantrip.error.Internal;
import java.util.ArrayList;
import java.util.List;

/** A few declared tags that never change, such as those that describe an effect. */
public final class TagSet implements Tagged, TagHolder {
    private final TagTable table;
    private final List<Tag> tags;

    TagSet(TagTable table, List<Tag> tags) {
        this.table = table;
        this.tags = tags;
    }

    public List<Tag> list() {
        return tags;
    }

    public boolean isEmpty() {
        return tags.isEmpty();
    }

    @Internal
    public TagSet with(List<Tag> more) {
        if (more.isEmpty()) {
            return this;
        }
        List<Tag> all = new ArrayList<>(tags);
        all.addAll(more);
        return table.setOf(all);
    }

    @Override
    public boolean has(TagQuery query) {
        return table.check(query).matches(this);
    }

    @Override
    public boolean has(String tag) {
        return holds(table.get(tag));
    }

    @Override
    @Internal
    public boolean holds(Tag tag) {
        for (int i = 0; i < tags.size(); i++) {
            if (tags.get(i).satisfies(tag)) {
                return true;
            }
        }
        return false;
    }

    @Override
    @Internal
    public Tag resolve(Tag tag) {
        return table.resolve(tag);
    }

    @Override
    @Internal
    public boolean holdsExactly(Tag tag) {
        return tags.contains(tag);
    }

    @Override
    public String toString() {
        return tags.toString();
    }
}
