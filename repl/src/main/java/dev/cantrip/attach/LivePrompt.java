package dev.cantrip.attach;

import dev.cantrip.error.CantripException;
import dev.cantrip.repl.prompt.attach.Reception;
import dev.cantrip.repl.prompt.attach.SocketFolder;
import dev.cantrip.runtime.Project;
import java.nio.file.Path;

/**
 * Lets {@code cantrip attach} open the prompt on a running project, through a Unix domain socket that only this process's user
 * can open. Lines run inside {@link Project#poll}. Like the project, it belongs to the game's thread.
 */
public final class LivePrompt implements AutoCloseable {
    private final Reception reception;

    private LivePrompt(Reception reception) {
        this.reception = reception;
    }

    /**
     * Listens until it or the project is closed.
     *
     * @throws CantripException if the project has one already, or there is no private place for the socket
     */
    public static LivePrompt open(Project project) {
        return new LivePrompt(Reception.open(project, SocketFolder.ofThisUser()));
    }

    public Path socket() {
        return reception.socket();
    }

    /** Ends the prompts that are attached, and deletes the socket. */
    @Override
    public void close() {
        reception.close();
    }
}
