package dev.cantrip.tag;

/** What a query is tested against. Unlike {@link Tagged}, it does not ask whether a tag was declared. */
public interface TagHolder {
    /** That tag, or one of its descendants. */
    boolean holds(Tag tag);

    boolean holdsExactly(Tag tag);

    /** The tag that a query's name means in this holder's game, where it may have been redirected. */
    Tag resolve(Tag tag);
}
