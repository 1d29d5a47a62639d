package arena;

import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.World;
import java.nio.file.Files;
import java.nio.file.Path;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;
import net.minestom.server.event.entity.EntityAttackEvent;

/** All that joins Minestom to Cantrip. Minestom calls from several threads, and a game is for one at a time. */
final class Combat {
    private final Project project =
            Project.open(Path.of("rules"), ProjectOptions.defaults().withFeature(new MinecraftApi()));
    private final World world = project.game().world();

    Combat() {
        project.game().on(ErrorEvent.class, event -> report(event.error()));
    }

    synchronized void addMob(LivingEntity mob) {
        project.call(Entity.class, "spawnMob").setHostObject(mob);
    }

    synchronized void join(Player player) {
        try {
            Entity fighter = Files.exists(fileOf(player))
                    ? world.importEntity(Saves.readExport(fileOf(player)))
                    : project.call(Entity.class, "spawnPlayer", player.getUuid().toString());
            fighter.setHostObject(player);
            project.call("greet", fighter);
        } catch (CantripException failure) {
            report(failure);
            player.kick("Your character could not be loaded.");
        }
    }

    synchronized void leave(Player player) {
        world.entityOf(player).ifPresent(fighter -> {
            try {
                Saves.write(fighter.export(), fileOf(player));
            } catch (CantripException failure) {
                report(failure);
            }
            fighter.destroy();
        });
    }

    /** A client chooses its own name, so that is never part of a path. A UUID has only hex digits and hyphens. */
    private static Path fileOf(Player player) {
        return Path.of("players", player.getUuid() + ".json");
    }

    synchronized void attack(EntityAttackEvent event) {
        if (world.entityOf(event.getEntity()).isPresent() && world.entityOf(event.getTarget()).isPresent()) {
            try {
                project.call("attack", event.getEntity(), event.getTarget());
            } catch (CantripException failure) {
                report(failure);
            }
        }
    }

    synchronized void tick() {
        project.poll().ifPresent(update -> {
            update.mistakes().forEach(Combat::report);
            System.out.println(update.mistakes().isEmpty() ? "Reloaded the rules" : "The old rules run on");
        });
        world.advance(1.0 / MinecraftServer.TICK_PER_SECOND);
    }

    private static void report(CantripException failure) {
        System.err.println(failure.report());
    }
}
