package dev.cantrip.net.schema;

import dev.cantrip.feature.net.Recipient;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.world.Registry;
import dev.cantrip.world.rules.NetworkHooks;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Takes out of one codec's values what would give a kept tag away. In a game that keeps no tag, it does nothing. */
public final class Concealer {
    private final Registry rules;
    private final List<NetworkHooks.Concealed<?>> steps;

    /** @param declared for any codecs */
    Concealer(Registry rules, Codec<?> codec, List<NetworkHooks.Concealed<?>> declared) {
        this.rules = rules;
        steps = rules.tags().kept().isEmpty()
                ? List.of()
                : declared.stream().filter(each -> each.codec().equals(codec)).toList();
    }

    boolean isIdle() {
        return steps.isEmpty();
    }

    /** Null if none of it may be sent. */
    @SuppressWarnings("unchecked") // The value is the codec's own.
    public @Nullable Object conceal(@Nullable Object value, boolean forOwner) {
        Object left = value;
        for (int i = 0; left != null && i < steps.size(); i++) {
            left = ((NetworkHooks.Concealed<Object>) steps.get(i)).how().apply(left, new Recipient(rules, forOwner));
        }
        return left;
    }
}
