package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.data.Saves;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** A derived value comes from the formula in force, even in a save that was made under another. */
class EditedRulesTest extends Workspace {
    /** A tenth of Health as Armor, times a factor from elsewhere. */
    private static final String DERIVED = """
            calculation('plating', ({ target }) => (target.Health / 10) * factor);
            effect('Plated', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: 'plating' }] });
            """;

    private World world() {
        return project.game().world();
    }

    private void plate(String factor) {
        play(factor + DERIVED);
        Effects.of(goblin()).apply("Plated");
        assertThat(goblin().get("Armor")).isEqualTo(10);
    }

    private void reopenAfter(Runnable edit) {
        Path save = root.resolve("save.json");
        Saves.write(world(), save);
        project.close();
        edit.run();
        project = Project.open(folder, options);
        Saves.read(world(), save);
    }

    @Test
    void anEditOutsideTheFormulaCounts() {
        plate("const factor = 1;");
        reopenAfter(() -> script("main.js", GOBLIN + "const factor = 3;" + DERIVED));
        assertThat(goblin().get("Armor")).isEqualTo(30);
    }

    @Test
    void soDoesAnEditOfATable() {
        write("tuning.csv", "Name,Value\nPlate,1\n");
        plate("import { importTable } from 'cantrip'; const factor = importTable('tuning.csv').Plate.Value;");
        reopenAfter(() -> write("tuning.csv", "Name,Value\nPlate,4\n"));
        assertThat(goblin().get("Armor")).isEqualTo(40);
    }

    @Test
    void soDoesAModThatComesOrChangesItsSettingsOrGoes() {
        plate("const factor = 1;");
        reopenAfter(() -> scriptPlugin("plugins/thick", "1.0.0", "", """
                import { around, pluginSettings } from 'cantrip';
                const { times } = pluginSettings({ times: { default: 2 } });
                around('calculation', 'plating', (inputs, next) => next() * times);
                """));
        assertThat(goblin().get("Armor")).isEqualTo(20);
        reopenAfter(() -> write("plugins/thick.settings.json", "{ \"times\": 5 }"));
        assertThat(goblin().get("Armor")).isEqualTo(50);
        reopenAfter(() -> write("plugins/disabled.txt", "thick"));
        assertThat(goblin().get("Armor")).isEqualTo(10);
    }

    @Test
    void anImportedEntityFollowsTheRulesOfItsNewWorld() {
        plate("const factor = 1;");
        var export = goblin().export();
        edit("const factor = 3;" + DERIVED);
        assertThat(world().importEntity(export, "twin").get("Armor")).isEqualTo(30);
    }

    @Test
    void aValueThatFollowsNothingIsKeptAndSoIsEveryValueUnderTheSameRules() {
        String rules = """
                import { world } from 'cantrip';
                effect('Aged', { duration: Infinity, modifiers: [{ attribute: 'Armor', add: () => world.time }] });
                effect('Mixed', { duration: Infinity, modifiers: [{ attribute: 'Health', add: ({ target }) => target.Armor + world.time }] });
                """;
        play(rules);
        world().advance(2);
        Effects.of(goblin()).apply("Aged");
        Effects.of(goblin()).apply("Mixed");
        world().advance(5);

        reopenAfter(() -> {});
        assertThat(goblin().get("Health")).isEqualTo(100 + 2 + 2);

        reopenAfter(() -> script("main.js", GOBLIN + rules + "// edited"));
        assertThat(goblin().get("Armor")).isEqualTo(2);
        assertThat(goblin().get("Health")).isEqualTo(100 + 2 + 7);
    }

    @Test
    void rulesInJavaSaySoWithAVersion() {
        try (Game before = Game.with(inJava(1));
                Game after = Game.with(inJava(3).version(1, old -> {}))) {
            Entity goblin = before.world().spawn("goblin");
            goblin.addSet("Vitals");
            Effects.of(goblin).apply("Plated");
            assertThat(after.world().importEntity(goblin.export()).get("Armor")).isEqualTo(30);
        }
    }

    private static Source inJava(double factor) {
        var vitals = AttributeSet.named("Vitals")
                .with("Health", 100)
                .with("Armor", 0)
                .build();
        return Source.named("rules")
                .add(
                        vitals,
                        Effect.named("Plated")
                                .duration(Double.POSITIVE_INFINITY)
                                .modifiers(Modifier.add(
                                        vitals.attribute("Armor"),
                                        Magnitude.of(in -> in.target().get("Health") / 10 * factor)))
                                .build());
    }
}
