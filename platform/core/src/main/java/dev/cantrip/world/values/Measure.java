package dev.cantrip.world.values;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.world.Registry;
import org.jspecify.annotations.Nullable;

/** What a hit asked of one attribute and how far that moved, as a link in a list of all that it touched. */
public record Measure(
        Attribute attribute,
        double amount,
        double change,
        @Nullable Measure next) {
    private static final Measure NOTHING = new Measure(Attribute.of("nothing"), 0, 0, null);

    public boolean says(Attribute other, double otherAmount, double otherChange) {
        return amount == otherAmount && change == otherChange && attribute.equals(other);
    }

    /** Zeros for an attribute that the hit did not touch. One that no set declares is a mistake. */
    public static Measure find(@Nullable Measure first, Attribute attribute, Registry registry) {
        Measure found = null;
        for (Measure each = first; each != null; each = each.next) {
            if (each.attribute.overlaps(attribute)) {
                if (found != null) {
                    throw new CantripException(Names.quote(attribute.name()) + " could be "
                            + Names.quote(found.attribute.name()) + " or " + Names.quote(each.attribute.name()) + ".");
                }
                found = each;
            }
        }
        if (found == null) {
            registry.checkDeclared(attribute);
        }
        return found == null ? NOTHING : found;
    }
}
