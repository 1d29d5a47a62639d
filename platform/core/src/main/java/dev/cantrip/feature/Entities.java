package dev.cantrip.feature;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Op;
import dev.cantrip.error.CantripException;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.tag.Tagged;
import dev.cantrip.world.Calls;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reason;
import dev.cantrip.world.calls.CallStack;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What a feature's own rules may do with an entity, beyond what a game does. */
public final class Entities {
    private Entities() {}

    /**
     * Makes one executed change, through every hook, as an effect's modifier would. It must be made inside a
     * {@linkplain Calls call}, and does nothing to a destroyed entity.
     *
     * @param rule the name that hooks are given as the effect's
     */
    public static void execute(
            Entity target, Attribute attribute, Op op, double magnitude, Entity source, String rule, Tagged tags) {
        CallStack calls = target.world().callStack();
        calls.checkWritable();
        if (!calls.isBusy()) {
            throw new CantripException("An executed change must be made inside a call, such as StateKey.change.");
        }
        target.attributes().execute(attribute, op, magnitude, source, rule, tags);
    }

    /** An attribute's lower bound now, or negative infinity. */
    public static double min(Entity entity, Attribute attribute) {
        return entity.attributes().min(attribute);
    }

    /** How the entity's own set declares the attribute. */
    public static AttributeOptions options(Entity entity, Attribute attribute) {
        return entity.attributes().options(attribute);
    }

    /**
     * Adds a reason if the entity lacks the tags that a rule requires, and one if it has those that would end the rule.
     *
     * @param ends how the rule would end, such as {@code is cancelled}
     */
    public static void checkTags(
            Entity entity,
            Definition rule,
            @Nullable TagQuery requires,
            @Nullable TagQuery endsWhen,
            String ends,
            List<Reason> reasons) {
        entity.tagState().check(rule, requires, endsWhen, ends, reasons);
    }
}
