package dev.cantrip.feature.net;

import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Registry;
import java.util.Collection;

/**
 * A client that is about to be sent a value, for leaving out of it what would give a kept tag away.
 *
 * @param isOwner whether its player has the state, or possesses the entity that the value is about
 */
public record Recipient(Registry rules, boolean isOwner) {
    public boolean isSent(Tag tag) {
        return rules.tags().keptTo(tag).map(this::isWithin).orElse(true);
    }

    public boolean isSentAll(Collection<Tag> tags) {
        return tags.stream().allMatch(this::isSent);
    }

    /** Does it know whether an entity has that tag? It does not if a descendant is kept from it. */
    public boolean canTest(Tag tag) {
        Tag asked = rules.tags().resolve(tag);
        return isSent(asked) && rules.tags().kept().stream().noneMatch(kept -> kept.satisfies(asked) && !isSent(kept));
    }

    private boolean isWithin(TagList.KeptTo keeper) {
        return isOwner && keeper == TagList.KeptTo.OWNER;
    }
}
