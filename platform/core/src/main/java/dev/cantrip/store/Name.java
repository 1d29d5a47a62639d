package dev.cantrip.store;

import dev.cantrip.error.Names;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A name that state can hold. Two tags that differ only in case are equal.
 *
 * @param owner the rule that it belongs to, such as an attribute's set; null for a name that stands alone
 */
public record Name(NameKind kind, @Nullable Name owner, String text) {
    public static Name of(NameKind kind, String text) {
        return new Name(kind, null, text);
    }

    /** One of this rule's own names, such as a state of this machine. */
    public Name member(NameKind memberKind, String memberText) {
        return new Name(memberKind, this, memberText);
    }

    /** With its owner's name in front, as in {@code Vitals.Gold}. */
    public String qualified() {
        return owner == null ? text : owner.text + "." + text;
    }

    /** The tag above this one, or the rule that this belongs to. */
    public @Nullable Name parent() {
        int dot = kind.equals(NameKind.TAG) ? text.lastIndexOf('.') : -1;
        return dot < 0 ? owner : of(kind, text.substring(0, dot));
    }

    private String key() {
        return kind.equals(NameKind.TAG) ? text.toLowerCase(Locale.ROOT) : text;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Name name
                && kind.equals(name.kind)
                && key().equals(name.key())
                && Objects.equals(owner, name.owner);
    }

    @Override
    public int hashCode() {
        return Objects.hash(kind.id(), owner, key());
    }

    /** {@code attribute 'Vitals.Gold'}, or {@code state 'Idle' of machine 'Sentry'}. */
    @Override
    public String toString() {
        return owner == null || kind.equals(NameKind.ATTRIBUTE)
                ? kind.label() + " " + Names.quote(qualified())
                : kind.label() + " " + Names.quote(text) + " of " + owner;
    }
}
