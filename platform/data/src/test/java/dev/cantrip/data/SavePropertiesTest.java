package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.properties.RandomCalls;
import dev.cantrip.world.World;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavePropertiesTest {
    private static final int CALLS = 120;
    private static final int SEEDS = 25 * Integer.getInteger("cantrip.fuzz", 1);

    @Test
    void aSaveTakenAtAnyPointContinuesToTheSameHash(@TempDir Path folder) {
        Path file = folder.resolve("save.json");
        for (int seed = 0; seed < SEEDS; seed++) {
            int point = seed * 5 % (CALLS + 1);
            World uninterrupted = RandomCalls.game(seed).world();
            RandomCalls.play(uninterrupted, seed, 0, point);
            Saves.write(uninterrupted, file);
            RandomCalls.play(uninterrupted, seed, point, CALLS);

            World resumed = RandomCalls.game(seed).world();
            Saves.read(resumed, file);
            RandomCalls.play(resumed, seed, point, CALLS);
            assertThat(resumed.hash()).as("seed %d", seed).isEqualTo(uninterrupted.hash());
        }
    }
}
