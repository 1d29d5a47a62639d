package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.data.Saves;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A plugin that keeps a score at each scope. The event {@code Score} adds to all three, and {@code Tell} reports them. */
class PluginSubsystemTest extends Workspace {
    private static final TestJar CLASSES =
            TestJar.compile("""
            public class Score implements ScopedSubsystem {
                final String scope;
                double points;
                Score(String scope) { this.scope = scope; Witness.saw(this, "made " + scope); }
                public dev.cantrip.store.Data write(StateWriter writer) { return new dev.cantrip.store.Data().put("points", points); }
                public void read(dev.cantrip.store.Data data, StateReader reader) {
                    points = data.has("points") ? data.number("points") : 0;
                }
                public void dispose() { Witness.saw(this, "disposed " + scope); }
            }""", """
            public class Scores implements RegistryExtension {
                double worth() { return 1; }
                Score make(String scope) { return new Score(scope); }
                public void register(Source rules) {
                    var career = SubsystemDefinition.named("career").perGame(Score.class, game -> make("career"));
                    var level = SubsystemDefinition.named("level").perWorld(Score.class, world -> make("level"));
                    var own = SubsystemDefinition.named("own").perPlayer(Score.class, player -> make(player.name()));
                    rules.tags("Score", "Tell").add(career, level, own).on(SentEvent.class, event -> {
                        World world = event.entity().world();
                        var scores = new java.util.ArrayList<>(java.util.List.of(career.of(world), level.of(world)));
                        world.players().all().forEach(player -> scores.add(own.of(player)));
                        if (event.tag().name().equals("Score")) {
                            scores.forEach(score -> score.points += worth());
                        } else {
                            Witness.saw(this, String.join(", ", scores.stream().map(s -> s.scope + " " + (int) s.points).toList()));
                        }
                    });
                }
            }""", "public class Tenfold extends Scores { double worth() { return 10; } }", """
            public class Illiterate extends Scores {
                Score make(String scope) {
                    return new Score(scope) {
                        public void read(dev.cantrip.store.Data data, StateReader reader) { data.text("rank"); }
                    };
                }
            }""");

    private World world;

    @BeforeEach
    void scoreOnce() {
        play("");
        world = project.game().world();
        world.players().add("ann");
        install("1.0.0", "Scores");
        goblin().send("Score");
    }

    private Update install(String version, String extension) {
        return project.plugins()
                .install(CLASSES.as("scores", version).withExtensions(extension).write(root.resolve("scores.jar")));
    }

    private String scores() {
        goblin().send("Tell");
        List<String> events = Witness.events();
        return events.get(events.size() - 1);
    }

    @Test
    void eachScopeOutlastsBeingDisabledAsItWouldHaveLived() {
        project.plugins().disable("scores");
        world.players().add("bob");
        project.plugins().enable("scores");
        assertThat(scores()).isEqualTo("career 1, level 1, ann 1, bob 0");

        project.plugins().disable("scores");
        world.reset();
        project.runScene();
        project.plugins().enable("scores");
        assertThat(scores()).isEqualTo("career 1, level 0, ann 1, bob 0");
    }

    @Test
    void eachInstanceLivesAsLongAsItsScope() {
        world.players().add("bob");
        goblin().send("Score");
        assertThat(scores()).isEqualTo("career 2, level 2, ann 2, bob 1");

        Witness.reset();
        world.reset();
        project.runScene();
        assertThat(Witness.events()).containsExactly("disposed level", "made level");
        assertThat(scores()).isEqualTo("career 2, level 0, ann 2, bob 1");

        Witness.reset();
        world.players().named("bob").orElseThrow().remove();
        assertThat(Witness.events()).containsExactly("disposed bob");
        project.close();
        assertThat(Witness.events())
                .containsExactlyInAnyOrder("disposed bob", "disposed ann", "disposed level", "disposed career");
    }

    @Test
    void itsStateIsInSnapshotsAndTheHash() {
        Snapshot before = world.snapshot();
        String hash = world.hash();
        goblin().send("Score");
        assertThat(world.hash()).isNotEqualTo(hash);
        world.restore(before);
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(scores()).isEqualTo("career 1, level 1, ann 1");
    }

    @Test
    void aSaveOpensInAFreshClassLoaderAndNamesASubsystemThatIsGone() throws IOException {
        Path save = root.resolve("save.json");
        Saves.write(world, save);
        project.close();
        play("");
        Saves.read(project.game().world(), save);
        assertThat(scores()).isEqualTo("career 1, level 1, ann 1");

        project.close();
        Files.delete(folder.resolve("plugins/scores.jar"));
        play("");
        assertThatThrownBy(() -> Saves.read(project.game().world(), save))
                .hasMessageContainingAll("subsystem 'career' on the game", "retired({ plugin: ['scores'] });");

        edit("retired({ plugin: ['scores'] });");
        Saves.read(project.game().world(), save);
        assertThat(project.game().world().players().named("ann")).isPresent();
        assertThat(logged).singleElement().asString().startsWith("Restored without the subsystem 'career'");
    }

    @Test
    void aSavedScriptLeavesTheInstancesAndAnUpgradeCarriesTheirStateOver() {
        Witness.reset();
        assertThat(edit("tags('New');").ok()).isTrue();
        assertThat(Witness.events()).isEmpty();
        assertThat(scores()).isEqualTo("career 1, level 1, ann 1");

        install("2.0.0", "Tenfold");
        goblin().send("Score");
        assertThat(scores()).isEqualTo("career 11, level 11, ann 11");
        assertThat(Witness.loadersAlive(1)).isOne();
    }

    @Test
    void anUpgradeThatCannotReadTheStateIsRefusedAndLosesNone() {
        assertThatThrownBy(() -> install("2.0.0", "Illiterate")).hasMessageContainingAll("subsystem '", "'rank'");
        goblin().send("Score");
        assertThat(scores()).isEqualTo("career 2, level 2, ann 2");
        assertThat(Witness.loadersAlive(1)).isOne();
    }

    @Test
    void removalIsRefusedWhileItsStateIsNotRetired() {
        assertThatThrownBy(() -> project.plugins().remove("scores"))
                .hasMessageContainingAll("would lose the subsystem 'career'", "retired({ plugin: ['scores'] });");
        assertThat(scores()).isEqualTo("career 1, level 1, ann 1");
        assertThat(folder.resolve("plugins/scores.jar")).exists();
    }

    @Test
    void undoingARemovalBringsBackThePluginItsStateAndItsJar() {
        project.game().allowStateLoss(true);
        try (ReloadUndo before = project.prepareUndo()) {
            project.plugins().remove("scores");
            assertThat(folder.resolve("plugins/scores.jar")).doesNotExist();
            before.undo();
        }
        goblin().send("Score");
        assertThat(project.reload().plugins()).isEmpty();
        assertThat(scores()).isEqualTo("career 2, level 2, ann 2");
    }

    @Test
    void undoingAnUpgradeBringsBackTheOldVersion() {
        try (ReloadUndo before = project.prepareUndo()) {
            install("2.0.0", "Tenfold");
            goblin().send("Score");
            before.undo();
        }
        assertThat(project.reload().plugins()).isEmpty();
        goblin().send("Score");
        assertThat(scores()).isEqualTo("career 2, level 2, ann 2");
    }

    @Test
    void removalDisposesEveryInstanceAndSaysWhatStateWasLost() {
        edit("retired({ plugin: ['scores'] });");
        Update update = project.plugins().remove("scores");
        assertThat(update.rules().ended())
                .containsExactlyInAnyOrder(
                        "subsystem 'career' on the game", "subsystem 'level' on the world", "subsystem 'own' on ann");
        assertThat(Witness.events()).contains("disposed career", "disposed level", "disposed ann");
        assertThat(Witness.loadersAlive(0)).isZero();
    }
}
