package game;

import dev.cantrip.effect.Effects;
import dev.cantrip.runtime.Project;
import dev.cantrip.script.Jit;
import java.nio.file.Path;

/** Strikes a goblin, and again each time that the rules are saved, until it falls. */
public final class Main {
    public static void main(String[] args) throws InterruptedException {
        System.out.println(Jit.isOn() ? "Scripts are compiled" : "Scripts are interpreted");
        try (var project = Project.open(Path.of("rules"))) {
            project.runScene();
            var goblin = project.game().world().entity("goblin").orElseThrow();
            for (boolean due = true; goblin.get("Health") > 0; due = project.poll().isPresent()) {
                if (due) {
                    project.mistakes().forEach(mistake -> System.err.println(mistake.report()));
                    Effects.of(goblin).apply("Strike");
                    System.out.println("Health " + goblin.get("Health"));
                }
                Thread.sleep(16);
            }
        }
    }
}
