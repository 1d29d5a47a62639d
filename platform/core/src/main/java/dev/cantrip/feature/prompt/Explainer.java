package dev.cantrip.feature.prompt;

import dev.cantrip.world.Entity;
import java.util.List;
import java.util.Map;

/** Answers {@code :why ENTITY NAME} for one sort of name. It should only read. */
public interface Explainer {
    /** The names that it can explain of an entity, each with a few words for completion to show. */
    Map<String, String> names(Entity entity);

    /**
     * Gives no lines for a name that is not its own. The first explainer to give some is the one that is printed. A {@link
     * CantripException} is reported only if none does.
     */
    List<Text> explain(Entity entity, String name);

    /** Could that entity have such a name? If not, the sentence about an unknown name does not mention this sort. */
    default boolean appliesTo(Entity entity) {
        return true;
    }
}
