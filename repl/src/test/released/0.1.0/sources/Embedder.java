import dev.cantrip.ability.Abilities;
import dev.cantrip.data.Saves;
import dev.cantrip.effect.*;
import dev.cantrip.runtime.*;
import dev.cantrip.state.Machines;
import dev.cantrip.world.*;
import java.nio.file.Path;

/** Opens the game and its save, plays on, reloads and saves again. */
public class Embedder {
    public static void main(String[] args) {
        try (Project project =
                Project.open(Path.of("game"), ProjectOptions.defaults().withSeed(1))) {
            World world = project.game().world();
            Saves.read(world, Path.of("save.json"));
            Entity knight = world.entity("knight").orElseThrow();
            Entity orc = world.entity("orc").orElseThrow();
            world.advance(2);
            Update update = project.reload();
            Effects.of(orc).apply("Stab", SpecOptions.from(knight));
            System.out.println(update.ok() + " " + update.rules().ended() + " " + orc.get("Health") + " "
                    + Abilities.of(knight).cooldown("Lunge") + " "
                    + Machines.of(orc).state("Mood"));
            Saves.write(world, Path.of("save.json"));
        }
    }
}
