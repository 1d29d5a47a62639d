package dev.cantrip.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.cantrip.error.CantripException;
import dev.cantrip.script.ScriptOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

/** A project's scripts are for one thread at a time, as its game is. */
class ProjectThreadsTest extends Workspace {
    private static final String HIT = "effect('Hit', { modifiers: [{ attribute: 'Health', subtract: () => 7 }] });";

    private static <T> T onNewThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start())
                .orTimeout(2, TimeUnit.MINUTES)
                .join();
    }

    @Test
    void aSecondThreadIsRefusedWhileAScriptRunsBetweenItsCalls() {
        List<Throwable> thrown = new ArrayList<>();
        Runnable intrude = () -> Stream.<ThrowingCallable>of(
                        project::runScene, project::reload, project::close, () -> damageOf("Hit"))
                .forEach(call -> thrown.add(onNewThread(() -> catchThrowable(call))));
        script("main.js", HIT + GOBLIN.replace("}); }", "}); console.log('spawned'); }"));
        project = Project.open(
                folder, options.withScripts(ScriptOptions.defaults().withConsole((level, text) -> intrude.run())));
        project.runScene();
        assertThat(thrown)
                .hasSize(4)
                .allSatisfy(each ->
                        assertThat(each).isInstanceOf(CantripException.class).hasMessageContaining("two threads"));
        assertThat(project.mistakes()).isEmpty();
        assertThat(damageOf("Hit")).isEqualTo(7);
    }

    @Test
    void aProjectCanBeHandedToAnotherThreadAndBack() {
        play(HIT);
        assertThat(onNewThread(() -> damageOf("Hit"))).isEqualTo(7);
        assertThat(onNewThread(() -> edit(HIT.replace("7", "9")).mistakes())).isEmpty();
        assertThat(damageOf("Hit")).isEqualTo(9);
    }

    @Test
    @SuppressWarnings("NullAway") // Passing null is the point.
    void aNullCallbackIsAMistake() {
        play("");
        assertThatThrownBy(() -> project.watch(null)).hasMessage("'wake' cannot be null.");
        assertThatThrownBy(() -> Project.check(folder, options, null)).hasMessageEndingWith("cannot be null.");
        assertThatThrownBy(() -> ScriptOptions.defaults().withConsole(null)).hasMessage("The console cannot be null.");
    }
}
