package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import dev.cantrip.world.narration.FeatureCode;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.parts.StateSlot;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.PromptItems;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.function.Supplier;

/** The sections that features give to a sheet. A feature that declares none gets one for each of its stored states. */
public final class Sections {
    private Sections() {}

    static List<Text> of(Entity entity) {
        return of(entity.world(), Entity.class, entity, entity.world().parts().ofEntities());
    }

    static List<Text> of(Player player) {
        return of(player.world(), Player.class, player, player.world().parts().ofPlayers());
    }

    public static List<Text> of(World world) {
        var slots = new ArrayList<>(world.parts().ofGame());
        slots.addAll(world.parts().ofWorld());
        return of(world, World.class, world, slots);
    }

    /** Adds rows under a title, if there are any. */
    static void add(List<Text> lines, String title, List<Text> rows) {
        if (!rows.isEmpty() && !title.isEmpty()) {
            lines.add(Text.of(Style.STRONG, title).indented());
        }
        rows.forEach(row ->
                lines.add(title.isEmpty() ? row.indented() : row.indented().indented()));
    }

    private static <O> List<Text> of(World world, Class<O> type, O owner, List<StateSlot<O, ?>> slots) {
        var lines = new ArrayList<Text>();
        var covered = new HashSet<Object>();
        for (Declared feature : world.registry().features().features()) {
            for (PromptItems.Section<?> section :
                    feature.all(PromptItems.Section.class).toList()) {
                if (section.owner() == type) {
                    add(lines, section.title(), guarded(world, section.origin(), () -> linesOf(section, owner)));
                    feature.first(StateHooks.class).forEach(covered::add);
                }
            }
        }
        for (StateSlot<O, ?> slot : slots) {
            if (!covered.contains(slot.hooks)) {
                add(lines, slot.name(), guarded(world, slot.hooks.origin, () -> new StateSheet(world).of(slot, owner)));
            }
        }
        return lines;
    }

    private static <O> List<Text> linesOf(PromptItems.Section<O> section, Object owner) {
        return List.copyOf(section.lines().apply(section.owner().cast(owner)));
    }

    /** A section that fails says so in its place, and the rest of the sheet is still shown. */
    private static List<Text> guarded(World world, Origin origin, Supplier<List<Text>> rows) {
        try {
            return FeatureCode.read(world, "This section", origin, rows);
        } catch (CantripException e) {
            return List.of(Text.of(Style.BAD, String.valueOf(e.getMessage())));
        }
    }
}
