package dev.cantrip.repl.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;

class CtrlCTest {
    /** Otherwise the JVM that a simulation was just moving to would outlive the command. */
    @Test
    void whatStartsAfterItIsStoppedAtOnce() {
        var ctrlC = new CtrlC();
        var stopped = new AtomicBoolean();
        ctrlC.stopAndAwait(Thread.currentThread());
        ctrlC.stops(() -> stopped.set(true));

        assertThat(stopped).isTrue();
    }
}
