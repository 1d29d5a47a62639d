package dev.cantrip.tag;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.store.Data;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A condition on tags. */
public final class TagQuery {
    private enum Type {
        HAS,
        EXACT,
        ALL,
        ANY,
        NONE,
        OTHER,
        EFFECT
    }

    private final Type type;
    private final @Nullable Tag tag;
    private final TagQuery[] parts;
    private final int depth;
    /** Made on first use. Two threads that both do so make the same. */
    private @Nullable String key;

    /** Likewise. Each refusal quotes it. */
    private @Nullable String words;

    private TagQuery(Type type, @Nullable Tag tag, TagQuery... parts) {
        this.type = type;
        this.tag = tag;
        this.parts = parts.clone();
        this.depth = tag != null
                ? 0
                : 1 + Arrays.stream(parts).mapToInt(part -> part.depth).max().orElse(0);
        if (depth > Tag.DEEPEST) {
            throw new CantripException("A tag query is nested deeper than the limit of " + Tag.DEEPEST + ".");
        }
    }

    /** That tag, or one of its descendants. */
    public static TagQuery of(Tag tag) {
        return new TagQuery(Type.HAS, tag);
    }

    public static TagQuery of(String tag) {
        return of(Tag.of(tag));
    }

    public static TagQuery exact(String tag) {
        return new TagQuery(Type.EXACT, Tag.of(tag));
    }

    public static TagQuery all(TagQuery... parts) {
        return new TagQuery(Type.ALL, null, parts);
    }

    public static TagQuery all(String first, String... more) {
        return all(each(first, more));
    }

    public static TagQuery any(TagQuery... parts) {
        return new TagQuery(Type.ANY, null, parts);
    }

    public static TagQuery any(String first, String... more) {
        return any(each(first, more));
    }

    public static TagQuery none(TagQuery... parts) {
        return new TagQuery(Type.NONE, null, parts);
    }

    public static TagQuery none(String first, String... more) {
        return none(each(first, more));
    }

    /** The same test, of an {@link Opponent}'s other party alone. */
    @Internal
    public TagQuery ofOther() {
        return new TagQuery(Type.OTHER, null, this);
    }

    /** The same test, of an {@link Opponent}'s effect alone. */
    @Internal
    public TagQuery ofEffect() {
        return new TagQuery(Type.EFFECT, null, this);
    }

    private boolean isOfOneSide() {
        return type == Type.OTHER || type == Type.EFFECT;
    }

    private static TagQuery[] each(String first, String... more) {
        return Stream.concat(Stream.of(first), Arrays.stream(more))
                .map(TagQuery::of)
                .toArray(TagQuery[]::new);
    }

    public boolean matches(TagHolder holder) {
        if (tag != null) {
            Tag meant = holder.resolve(tag);
            return type == Type.HAS ? holder.holds(meant) : holder.holdsExactly(meant);
        }
        if (isOfOneSide()) {
            return parts[0].matches(side(holder));
        }
        for (TagQuery part : parts) {
            if (part.matches(holder) != (type == Type.ALL)) {
                return type == Type.ANY;
            }
        }
        return type != Type.ANY;
    }

    /** A holder that has no sides stands for both. */
    private TagHolder side(TagHolder holder) {
        if (holder instanceof Opponent opponent) {
            return type == Type.OTHER ? opponent.other() : opponent.effect();
        }
        return holder;
    }

    /** Equal for queries that are written alike, and for no others. */
    @Internal
    public String key() {
        String known = key;
        if (known == null) {
            known = tag != null
                    ? type + "'" + tag + "'"
                    : Arrays.stream(parts).map(TagQuery::key).collect(Collectors.joining(",", type + "(", ")"));
            key = known;
        }
        return known;
    }

    public void forEachTag(Consumer<Tag> action) {
        if (tag != null) {
            action.accept(tag);
        }
        for (TagQuery part : parts) {
            part.forEachTag(action);
        }
    }

    /** The same query, about other tags. */
    @Internal
    public TagQuery withTags(UnaryOperator<Tag> change) {
        return new TagQuery(
                type,
                tag == null ? null : change.apply(tag),
                Arrays.stream(parts).map(part -> part.withTags(change)).toArray(TagQuery[]::new));
    }

    @Internal
    public Data toData() {
        if (isOfOneSide()) {
            return new Data().put(word(type), parts[0].toData());
        }
        return new Data()
                .put(
                        word(type),
                        tag != null
                                ? tag.name()
                                : Arrays.stream(parts).map(TagQuery::toData).toList());
    }

    @Internal
    public static TagQuery fromData(Data data) {
        for (Type type : Type.values()) {
            if (data.size() == 1 && data.has(word(type))) {
                return switch (type) {
                    case HAS, EXACT -> new TagQuery(type, Tag.of(data.text(word(type))));
                    case OTHER, EFFECT -> new TagQuery(type, null, fromData(data.child(word(type))));
                    case ALL, ANY, NONE ->
                        new TagQuery(
                                type,
                                null,
                                data.children(word(type)).stream()
                                        .map(TagQuery::fromData)
                                        .toArray(TagQuery[]::new));
                };
            }
        }
        throw new CantripException("a tag query must have one field: has, exact, all, any, none, other or effect.");
    }

    private static String word(Type type) {
        return type.name().toLowerCase(Locale.ROOT);
    }

    /** In words: {@code Kind.Undead}, {@code not State.Stunned}, {@code any of (A, B)}. */
    @Override
    public String toString() {
        String known = words;
        if (known == null) {
            known = describe();
            words = known;
        }
        return known;
    }

    private String describe() {
        if (tag != null) {
            return type == Type.HAS ? tag.name() : "exactly " + tag;
        }
        if (isOfOneSide()) {
            return parts[0] + (type == Type.OTHER ? " on the other party" : " on the effect");
        }
        if (type == Type.ALL && parts.length == 2 && parts[1].isOfOneSide()) {
            return parts[0] + " and " + parts[1];
        }
        if (parts.length == 1) {
            return (type == Type.NONE ? "not " : "") + parts[0];
        }
        return Arrays.stream(parts)
                .map(TagQuery::toString)
                .collect(Collectors.joining(", ", word(type) + " of (", ")"));
    }
}
