package dev.cantrip.tag;

/** Something that has tags. Asking about a tag that was never declared is a mistake. */
public interface Tagged {
    boolean has(TagQuery query);

    /** That tag, or one of its descendants. */
    boolean has(String tag);
}
