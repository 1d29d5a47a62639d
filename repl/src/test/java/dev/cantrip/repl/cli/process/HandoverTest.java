package dev.cantrip.repl.cli.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandoverTest {
    @ParameterizedTest
    @CsvSource({
        // A cold JVM's first second makes a short job look long.
        "0, 9000, false",
        "1, 60, false",
        "1, 400, true",
        "12, 50, false",
        "12, 60, true",
        // Most of it is done, and would be done again.
        "600, 300, false"
    })
    void onlyAJobThatWillStillBeLongOnceTheJvmIsWarmIsHandedOver(double gone, double left, boolean isLong) {
        assertThat(Handover.isLong(gone, left)).isEqualTo(isLong);
    }

    @ParameterizedTest
    @CsvSource({
        // After 1.5 s the JVM is still half as fast as it will be, and starting again would cost 7 s and those 1.5.
        "1.5, 16, false",
        "1.5, 18, true",
        "60, 30, false",
        "0, Infinity, true"
    })
    void aJobLeavesTheQuickJvmIfTheOptimiserWouldRepayARestart(double gone, double left, boolean leaves) {
        assertThat(Handover.outgrowsQuick(gone, left)).isEqualTo(leaves);
    }

    @ParameterizedTest
    @CsvSource({
        "java.util.HashMap com.oracle.truffle.js.Node dev.cantrip.effect.Effects, true",
        "com.jme3.bullet.PhysicsSpace com.oracle.truffle.js.Node, false",
        "java.util.HashMap dev.cantrip.effect.Effects com.oracle.truffle.js.Node, false"
    })
    void timeInWhatAScriptCallsIsNotTimeInTheScript(String classes, boolean isInScript) {
        var stack = Stream.of(classes.split(" ", -1)).map(name -> new StackTraceElement(name, "run", null, 0));

        assertThat(Handover.isInScript(stack.toArray(StackTraceElement[]::new))).isEqualTo(isInScript);
    }
}
