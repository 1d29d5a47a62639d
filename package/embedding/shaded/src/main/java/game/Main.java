package game;

import dev.cantrip.runtime.Project;
import dev.cantrip.runtime.ProjectOptions;
import dev.cantrip.world.Entity;

/** Strikes a zombie, by the rules that are inside its own jar. */
public final class Main {
    public static void main(String[] args) {
        var options = ProjectOptions.defaults().withFeature(new GameApi(() -> 2));
        try (var project = Project.openResource(Main.class, "rules", options)) {
            Entity zombie = project.call(Entity.class, "spawnZombie");
            project.call("strike", zombie, "Sword");
            System.out.println("Health " + zombie.get("Health"));
        }
    }
}
