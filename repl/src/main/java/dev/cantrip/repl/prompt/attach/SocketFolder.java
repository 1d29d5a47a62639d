package dev.cantrip.repl.prompt.attach;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.io.IOException;
import java.net.ConnectException;
import java.net.StandardProtocolFamily;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The private folder that holds one user's sockets. Each is named by a digest of its project's path and by its process, since a
 * socket's path has room for only about 100 bytes, and a project may be read-only or have several servers.
 */
public final class SocketFolder {
    static final String VARIABLE = "CANTRIP_SOCKETS";

    private static final Pattern SOCKET = Pattern.compile("([0-9a-f]{16})-(\\d+(?:\\.\\d+)?)\\.sock");
    private static final Set<PosixFilePermission> PRIVATE = PosixFilePermissions.fromString("rwx------");
    private static final boolean HAS_MODES =
            FileSystems.getDefault().supportedFileAttributeViews().contains("posix");
    private static final int LONGEST_PATH = 100;
    private static final int TRIES = 3;

    /**
     * A game that is listening.
     *
     * @param pid its process's id, with {@code .2} and so on for more games of one project in one process
     */
    record Running(Path socket, String key, String pid) {}

    /** A game's own socket. */
    record Bound(Path socket, ServerSocketChannel channel) {}

    private final Path folder;
    private final UserPrincipal user;

    private SocketFolder(Path folder, UserPrincipal user) {
        this.folder = folder;
        this.user = user;
    }

    /** Not under {@code XDG_RUNTIME_DIR}, which a service and its operator's shell seldom agree on. */
    public static SocketFolder ofThisUser() {
        String chosen = System.getenv().getOrDefault(VARIABLE, "");
        return inside(Path.of(chosen.isEmpty() ? System.getProperty("java.io.tmpdir") : chosen));
    }

    static SocketFolder inside(Path parent) {
        try {
            // The owner of a new file is right even for a user who has no name, as in many containers.
            Path probe = Files.createTempFile(parent, "cantrip", null);
            try {
                UserPrincipal user = Files.getOwner(probe);
                String name = "cantrip-" + user.getName().replaceAll("[^\\w.-]", "_");
                return new SocketFolder(parent.toAbsolutePath().resolve(name), user);
            } finally {
                Files.delete(probe);
            }
        } catch (IOException e) {
            throw elsewhere(Names.quote(parent.toString()) + " is not a folder that you can write in.");
        }
    }

    private static CantripException elsewhere(String sentence) {
        return new CantripException(sentence + " Set " + VARIABLE
                + " to another place for the sockets, for both the game and 'cantrip attach'.");
    }

    /** The same by whatever links the folder is reached. A project that is not on the disk goes by the working folder. */
    static String keyOf(Path project) {
        Path onDisk = project.getFileSystem().equals(FileSystems.getDefault()) ? project : Path.of("");
        try {
            UUID digest = UUID.nameUUIDFromBytes(onDisk.toRealPath().toString().getBytes(UTF_8));
            return String.format("%016x", digest.getMostSignificantBits());
        } catch (IOException e) {
            throw new CantripException("Cannot read the folder " + Names.quote(project.toString()) + ".");
        }
    }

    /** In order of name. The sockets of games that crashed are deleted on the way. */
    List<Running> running() {
        var found = new ArrayList<Running>();
        try {
            checkPrivate();
            try (Stream<Path> files = Files.list(folder)) {
                for (Path file : files.sorted().toList()) {
                    Matcher name = SOCKET.matcher(String.valueOf(file.getFileName()));
                    if (name.matches() && isListening(file)) {
                        found.add(new Running(file, name.group(1), name.group(2)));
                    }
                }
            }
        } catch (NoSuchFileException none) {
            return List.of();
        } catch (IOException e) {
            throw cannotUse(e);
        }
        return found;
    }

    private boolean isListening(Path socket) throws IOException {
        try (SocketChannel probe = SocketChannel.open(StandardProtocolFamily.UNIX)) {
            // A game that is suspended accepts nobody, and must not hold this up.
            probe.configureBlocking(false);
            probe.connect(UnixDomainSocketAddress.of(socket));
            return true;
        } catch (ConnectException stale) {
            Files.deleteIfExists(socket);
            return false;
        } catch (IOException busyOrGone) {
            return Files.exists(socket);
        }
    }

    SocketChannel connect(Running game) {
        try {
            checkPrivate();
            return SocketChannel.open(UnixDomainSocketAddress.of(game.socket));
        } catch (IOException e) {
            throw cannotUse(e);
        }
    }

    Bound bind(String key) {
        for (int tried = 1; ; tried++) {
            try {
                return bindOnce(key);
            } catch (IOException e) {
                // Another game may have taken the empty folder away as it stopped.
                if (tried == TRIES) {
                    removeIfEmpty();
                    throw cannotUse(e);
                }
            }
        }
    }

    private Bound bindOnce(String key) throws IOException {
        create();
        List<Path> taken = running().stream().map(Running::socket).toList();
        String name = key + "-" + ProcessHandle.current().pid();
        Path socket = folder.resolve(name + ".sock");
        for (int number = 2; taken.contains(socket); number++) {
            socket = folder.resolve(name + "." + number + ".sock");
        }
        if (socket.toString().getBytes(UTF_8).length > LONGEST_PATH) {
            removeIfEmpty();
            throw elsewhere("The path " + Names.quote(folder.toString()) + " is too long to hold a socket.");
        }
        ServerSocketChannel channel = ServerSocketChannel.open(StandardProtocolFamily.UNIX);
        try {
            channel.bind(UnixDomainSocketAddress.of(socket));
            checkPrivate();
            if (HAS_MODES) {
                Files.setPosixFilePermissions(socket, PosixFilePermissions.fromString("rw-------"));
            }
            return new Bound(socket, channel);
        } catch (IOException | CantripException e) {
            channel.close();
            throw e;
        }
    }

    private void create() throws IOException {
        try {
            if (HAS_MODES) {
                Files.createDirectory(folder, PosixFilePermissions.asFileAttribute(PRIVATE));
            } else {
                Files.createDirectory(folder);
            }
        } catch (FileAlreadyExistsException there) {
            checkPrivate();
        }
    }

    private void checkPrivate() throws IOException {
        UserPrincipal owner = Files.getOwner(folder, NOFOLLOW_LINKS);
        String named = "The sockets' folder " + Names.quote(folder.toString());
        if (!owner.equals(user)) {
            throw elsewhere(named + " belongs to " + Names.quote(owner.getName()) + ", so it is not safe to use.");
        }
        if (!Files.isDirectory(folder, NOFOLLOW_LINKS)) {
            throw elsewhere(named + " is a file or a link, so it is not safe to use.");
        }
        if (HAS_MODES && !PRIVATE.containsAll(Files.getPosixFilePermissions(folder, NOFOLLOW_LINKS))) {
            throw new CantripException(
                    named + " is open to other users, so it is not safe to use. Delete it, or give it the mode 700.");
        }
    }

    private CantripException cannotUse(IOException cause) {
        String reason = cause instanceof FileSystemException refused ? refused.getReason() : cause.getMessage();
        return elsewhere("Cannot use a socket in " + Names.quote(folder.toString()) + ": "
                + Objects.requireNonNullElse(reason, "permission denied") + ".");
    }

    /** From any thread. */
    void unbind(Bound bound) {
        try {
            bound.channel.close();
            Files.deleteIfExists(bound.socket);
        } catch (IOException left) {
            // Whoever looks here next finds that it is stale.
        }
        removeIfEmpty();
    }

    void removeIfEmpty() {
        try {
            Files.deleteIfExists(folder);
        } catch (IOException inUse) {
            // Other games' sockets are in it.
        }
    }
}
