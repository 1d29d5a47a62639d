package dev.cantrip.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@Timeout(120)
@Tag("slow")
class ServerSocketsTest {
    @ParameterizedTest
    @EnumSource(ServerSockets.Play.class)
    void aClientEndsUpWithWhatSixtyFramesMakeOfTheWorld(ServerSockets.Play play) {
        try (var workload = new ServerSockets(play, 3, 400)) {
            var unused = workload.run(60);

            double lost = play == ServerSockets.Play.REST ? 0 : 8;
            assertThat(workload.crowd).allMatch(entity -> entity.get("Health") == Workload.FULL_HEALTH - lost);
            workload.check();
            workload.crowd.get(0).setBase("Health", 1);
            assertThatIllegalStateException().isThrownBy(workload::check);
        }
    }
}
