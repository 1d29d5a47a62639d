package dev.cantrip.chance;

import dev.cantrip.error.Names;
import dev.cantrip.error.Numbers;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.World;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** What {@code :show} says of forced streams. */
final class ChancePrompt {
    private static final int MOST_STREAMS = 20;
    private static final int MOST_RESULTS = 10;

    private ChancePrompt() {}

    static void declare(Declarations game) {
        game.prompt().worldSection("Forced streams", ChancePrompt::forced);
    }

    private static List<Text> forced(World world) {
        Map<String, Object> forced = world.random().forced();
        var table = new Table();
        forced.entrySet().stream()
                .limit(MOST_STREAMS)
                .forEach(each ->
                        table.row(Text.of(Style.NAME, Names.quote(each.getKey())), Text.of(results(each.getValue()))));
        return table.lines(forced.size());
    }

    private static String results(Object forced) {
        if (forced instanceof List<?> list) {
            String next =
                    list.stream().limit(MOST_RESULTS).map(ChancePrompt::result).collect(Collectors.joining(", "));
            int rest = list.size() - MOST_RESULTS;
            return next + (rest > 0 ? " and " + Figures.count(rest, "other") : "") + ", then as usual";
        }
        return "always " + result(forced);
    }

    private static String result(Object result) {
        return result instanceof Double number ? Numbers.format(number) : result.toString();
    }
}
