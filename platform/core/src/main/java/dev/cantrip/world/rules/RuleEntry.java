package dev.cantrip.world.rules;

import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Call;
import dev.cantrip.world.Definition;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One definition in a source.
 *
 * @param replaces it takes the place of another source's rule of that name, for as long as this source is loaded
 * @param fingerprint equal for two definitions that were written the same, so that a reload can say what changed
 * @param script how to read it again, if a script defined it
 */
public record RuleEntry(
        Definition definition,
        boolean replaces,
        Object fingerprint,
        @Nullable Script script) {
    /**
     * A script's call of a defining function. It is read again for a patch, and when the plugin that declares its kind
     * starts anew.
     */
    public record Script(RuleType<?, ?> readAs, Call call, Function<RuleType<?, ?>, Definition> reader) {}

    public RuleEntry(Definition definition, boolean replaces, Object fingerprint) {
        this(definition, replaces, fingerprint, null);
    }

    RuleEntry withFingerprint(Object other) {
        return new RuleEntry(definition, replaces, other, script);
    }

    /** The entry as those features read it. Empty if they do not have its kind. */
    public Optional<RuleEntry> under(FeatureSet features) {
        if (script == null) {
            return Optional.of(this);
        }
        return features.rule(definition.kind().id())
                .map(type -> type.readsAs(script.readAs)
                        ? this
                        : new RuleEntry(script.reader.apply(type), replaces, fingerprint, script));
    }
}
