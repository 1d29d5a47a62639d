package dev.cantrip.lab.worker;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FreeCoresTest {
    @ParameterizedTest
    @CsvSource({"2, 90, 1", "2, 200, 1", "8, 260, 5", "2, 20, 2147483647", "1, 90, 2147483647"})
    void workersGetTheCoresThatOtherThreadsLeave(int cores, int percentOfACore, int workers) {
        var free = new FreeCores(cores);
        free.note(1000, 500);
        free.note(1100, 500 + percentOfACore);

        assertThat(free.count()).isEqualTo(workers);
    }
}
