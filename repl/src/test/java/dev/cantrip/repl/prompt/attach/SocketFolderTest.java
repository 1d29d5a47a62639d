package dev.cantrip.repl.prompt.attach;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.repl.prompt.attach.SocketFolder.Bound;
import dev.cantrip.repl.prompt.attach.SocketFolder.Running;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SocketFolderTest {
    private static final String PID = Long.toString(ProcessHandle.current().pid());

    @TempDir
    Path scratch;

    private SocketFolder sockets;
    private Path project;

    @BeforeEach
    void makeAProjectWithALongPath() throws IOException {
        sockets = SocketFolder.inside(scratch);
        project = Files.createDirectories(scratch.resolve("long".repeat(50)).resolve("game"));
    }

    private Bound bind() {
        return sockets.bind(SocketFolder.keyOf(project));
    }

    @Test
    void aSocketIsPrivateIsFoundThroughALinkAndLeavesNothing() throws IOException {
        Bound bound = bind();
        Path link = Files.createSymbolicLink(scratch.resolve("link"), project);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(bound.socket())))
                .isEqualTo("rw-------");
        assertThat(PosixFilePermissions.toString(
                        Files.getPosixFilePermissions(bound.socket().getParent())))
                .isEqualTo("rwx------");
        assertThat(sockets.running()).containsExactly(new Running(bound.socket(), SocketFolder.keyOf(link), PID));
        sockets.unbind(bound);
        assertThat(bound.socket().getParent()).doesNotExist();
    }

    @Test
    void whatACrashLeftIsDeletedAndCountsAsNothingRunning() throws IOException {
        Bound crashed = bind();
        crashed.channel().close();

        assertThatThrownBy(() -> AttachedPrompt.find(sockets, List.of(project), ""))
                .hasMessageContaining("No game of yours is running")
                .hasMessageContaining("cantrip serve");
        assertThat(crashed.socket().getParent()).doesNotExist();
    }

    @Test
    void twoServersOfOneProjectMustBeToldApart() {
        Bound first = bind();
        Bound second = bind();

        assertThatThrownBy(() -> AttachedPrompt.find(sockets, List.of(project), ""))
                .hasMessageContaining("running more than once")
                .hasMessageContaining("--pid " + PID + ".2");
        assertThat(AttachedPrompt.find(sockets, List.of(), PID + ".2")).isNotNull();
        sockets.unbind(second);
        assertThat(sockets.running()).extracting(Running::socket).containsExactly(first.socket());
        sockets.unbind(first);
    }

    @Test
    void neitherSideUsesAFolderThatOthersCanOpenOrThatIsALink() throws IOException {
        Bound bound = bind();
        Path folder = bound.socket().getParent();
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxr-x---"));

        assertThatThrownBy(this::bind).hasMessageContaining("open to other users");
        assertThatThrownBy(sockets::running).hasMessageContaining("open to other users");

        sockets.unbind(bound);
        Files.createSymbolicLink(folder, project);
        assertThatThrownBy(this::bind).hasMessageContaining("is a file or a link");
        assertThatThrownBy(sockets::running).hasMessageContaining("is a file or a link");
    }

    @Test
    void aPlaceThatIsTooDeepForASocketIsExplained() {
        assertThatThrownBy(() -> SocketFolder.inside(project).bind(SocketFolder.keyOf(project)))
                .hasMessageContaining("too long to hold a socket. Set CANTRIP_SOCKETS");
        assertThat(project).isEmptyDirectory();
    }
}
