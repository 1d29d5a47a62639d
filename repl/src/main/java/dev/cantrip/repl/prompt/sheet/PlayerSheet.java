package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.Player;
import java.util.ArrayList;
import java.util.List;

/** Players, as a sheet and as one line. */
public final class PlayerSheet {
    private PlayerSheet() {}

    public static List<Text> of(Player player) {
        var lines = new ArrayList<>(List.of(heading(player)));
        lines.addAll(Sections.of(player));
        return lines;
    }

    public static Text heading(Player player) {
        return Text.of("player ")
                .and(Style.NAME, player.name())
                .and(player.entity()
                        .map(entity -> Text.of(" as ").and(Style.NAME, entity.name()))
                        .orElse(Text.of(Style.FAINT, ", with no entity")));
    }
}
