package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.WhenMaxChanges;
import dev.cantrip.error.Names;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.repl.prompt.live.Reports;
import dev.cantrip.world.Definition;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Short descriptions of a rule and of its parts, for listings and messages. */
public final class RuleWords {
    private RuleWords() {}

    /** Where a rule comes from: a file and line, the prompt or a plugin. */
    public static String place(World world, Definition rule) {
        if (Reports.isTyped(rule.origin())) {
            return "typed at the prompt";
        }
        return rule.origin().text().isEmpty()
                ? world.registry().sourceOf(rule).orElse("")
                : rule.origin().brief();
    }

    /** {@code base 100, min 0, max MaxHealth}. */
    public static String of(AttributeOptions options) {
        var words = new ArrayList<>(List.of(options.isMeta() ? "meta" : "base " + Figures.number(options.base())));
        bound(options.minAttribute(), options.min()).ifPresent(min -> words.add("min " + min));
        bound(options.maxAttribute(), options.max()).ifPresent(max -> words.add("max " + max));
        if (options.whenMaxChanges() == WhenMaxChanges.SHARE) {
            words.add("keeps its share");
        }
        if (options.rounding() != null) {
            words.add("round " + Names.word(options.rounding()));
        }
        return String.join(", ", words);
    }

    private static Optional<String> bound(@Nullable Attribute attribute, double number) {
        if (attribute != null) {
            return Optional.of(attribute.toString());
        }
        return Double.isFinite(number) ? Optional.of(Figures.number(number)) : Optional.empty();
    }
}
