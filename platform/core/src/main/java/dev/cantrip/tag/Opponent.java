package dev.cantrip.tag;

/** What a modifier's {@code against} is tested on: the other party's tags together with the effect's, or either alone. */
public interface Opponent extends TagHolder {
    TagHolder other();

    TagHolder effect();

    @Override
    default boolean holds(Tag tag) {
        return other().holds(tag) || effect().holds(tag);
    }

    @Override
    default boolean holdsExactly(Tag tag) {
        return other().holdsExactly(tag) || effect().holdsExactly(tag);
    }

    @Override
    default Tag resolve(Tag tag) {
        return other().resolve(tag);
    }
}
