package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.input.Input;
import dev.cantrip.plugin.fixture.TestJar;
import dev.cantrip.plugin.fixture.Witness;
import dev.cantrip.state.Machines;
import dev.cantrip.world.World;
import org.junit.jupiter.api.Test;

/** Hot reload in the middle of a held key or a state's timeout. */
class ControlsReloadTest extends Workspace {
    private static final String CONTROLS = "import { inputAction, inputContext, machine } from 'cantrip';\n";
    private static final String LOG_INPUT =
            "on('input', ({ action, phase }) => { if (phase !== 'ongoing') console.log(action, phase); });\n";

    private static String charge(double seconds) {
        return CONTROLS + LOG_INPUT + "inputAction('Charge', { triggers: [{ hold: " + seconds + ", once: true }] });\n"
                + "inputContext('Foot', [{ key: 'E', action: 'Charge' }]);\n";
    }

    private static String nap(String timeout, String otherStates) {
        return CONTROLS + "tags('Asleep');\nmachine('Mood', { states: { Napping: { grants: ['Asleep'], after: "
                + timeout + " }, " + otherStates + " } });\n";
    }

    private World world() {
        return project.game().world();
    }

    private void holdEForHalfASecond() {
        Input input = Input.of(world().players().add("ann"));
        input.contexts().push("Foot");
        world().frames().run(1);
        input.press("E");
        world().frames().run(30);
    }

    private void napFor(double seconds) {
        Machines.of(goblin()).add("Mood");
        world().advance(seconds);
    }

    private String mood() {
        return Machines.of(goblin()).state("Mood");
    }

    @Test
    void aHalfFinishedHoldGoesOnTowardsItsNewLength() {
        play(charge(5));
        holdEForHalfASecond();
        assertThat(edit(charge(1)).rules().changed()).containsExactly("input action 'Charge'");
        world().frames().run(29);
        assertThat(logged).containsExactly("Charge started");
        world().frames().run(1);
        assertThat(logged).containsExactly("Charge started", "Charge triggered");
    }

    @Test
    void aHoldWhoseActionIsGoneIsCanceledOnce() {
        play(charge(5));
        holdEForHalfASecond();
        Update update = edit(CONTROLS + LOG_INPUT + "retired({ inputContext: ['Foot'], inputAction: ['Charge'] });");
        world().frames().run(5);
        assertThat(update.rules().ended()).contains("input context 'Foot' on ann");
        assertThat(logged).containsExactly("Charge started", "Charge canceled");
    }

    @Test
    void aHalfFinishedTimeoutKeepsItsTimeAndTakesTheNewTransition() {
        play(nap("{ delay: 3, to: 'Calm' }", "Calm: {}"));
        napFor(2);
        assertThat(edit(nap("{ delay: 3, to: 'Angry' }", "Angry: {}")).rules().changed())
                .containsExactly("machine 'Mood'");
        world().advance(0.999);
        assertThat(goblin().count("Asleep")).isOne();
        world().advance(0.001);
        assertThat(mood()).isEqualTo("Angry");
        assertThat(goblin().has("Asleep")).isFalse();
    }

    @Test
    void aBrokenEditDisturbsNeitherAHoldNorATimeout() {
        String rules = charge(1) + nap("{ delay: 1, to: 'Calm' }", "Calm: {}").replace(CONTROLS, "");
        play(rules);
        napFor(0);
        holdEForHalfASecond();
        String hash = world().hash();
        assertThat(edit(rules.replace("to: 'Calm'", "to: 'Clam'")).ok()).isFalse();
        assertThat(world().hash()).isEqualTo(hash);
        world().frames().run(30);
        assertThat(mood()).isEqualTo("Calm");
        assertThat(logged).containsExactly("Charge started", "Charge triggered");
    }

    @Test
    void aMachineWhoseStateIsGoneSaysSoAndLetsGoOfItsTags() {
        play(nap("{ delay: 3, to: 'Calm' }", "Calm: {}"));
        napFor(2);
        Update update = edit(CONTROLS
                + "tags('Asleep'); machine('Mood', { states: { Calm: {} } }); retired({ state: ['Napping'] });");
        assertThat(update.rules().ended()).singleElement().asString().contains("'Napping'", "goblin");
        assertThat(goblin().has("Asleep")).isFalse();
        assertThat(mood()).isEqualTo("Calm");
    }

    @Test
    void aStatesGuardFromAPluginIsUpgradedInMidTimeoutAndCannotBeRemoved() {
        TestJar guards = TestJar.compile(
                """
                public class Never implements GuardExtension {
                    public Never() { Witness.saw(this, "made"); }
                    public String name() { return "rested"; }
                    public boolean test(GuardInputs in) { return false; }
                }""",
                "public class AfterThree extends Never { public boolean test(GuardInputs in) { return in.elapsed() == 3; } }");
        guards.as("rest", "1.0.0").withExtensions("Never").write(folder.resolve("plugins/rest.jar"));
        play(nap("{ delay: 3, to: 'Calm', guard: 'rested' }", "Calm: {}"));
        napFor(2);
        project.plugins()
                .install(guards.as("rest", "2.0.0").withExtensions("AfterThree").write(root.resolve("rest.jar")));
        assertThatThrownBy(() -> project.plugins().remove("rest"))
                .hasMessageContaining("needed by machine 'Mood' (main.js:6)");
        world().advance(1);
        assertThat(mood()).isEqualTo("Calm");
        assertThat(Witness.loadersAlive(1)).isOne();
    }
}
