package dev.cantrip.repl.prompt.attach;

import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.attach.Message.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** What the game prints for one user. Where they cannot keep up, lines are dropped and counted, and never hoarded. */
final class Outbox {
    static final int MOST_BYTES = 4 << 20;
    static final int MOST_UNASKED_A_SECOND = 50;

    private static final int BATCH_CHARACTERS = 32 << 10;

    private final Link link;
    private boolean answering;
    private int unasked;
    private long dropped;

    Outbox(Link link) {
        this.link = link;
    }

    boolean isFull() {
        return link.backlog() > MOST_BYTES;
    }

    /** The user's own line may print as fast as it likes. */
    void beginAnswer() {
        reportDropped();
        answering = true;
    }

    /** Tells whether all that the line printed went out. */
    boolean endAnswer() {
        answering = false;
        boolean whole = dropped == 0;
        reportDropped();
        return whole;
    }

    void nextSecond() {
        unasked = 0;
        if (!isFull()) {
            reportDropped();
        }
    }

    void send(Kind kind, List<Text> lines) {
        var batch = new ArrayList<String>();
        int characters = 0;
        for (Text line : lines) {
            boolean hasRoom = !isFull() && (answering || unasked < MOST_UNASKED_A_SECOND);
            String encoded = hasRoom ? Message.encode(line) : "";
            if (!hasRoom || encoded.length() > MOST_BYTES) {
                dropped++;
                continue;
            }
            unasked += answering ? 0 : 1;
            batch.add(encoded);
            characters += encoded.length() + 1;
            if (characters > BATCH_CHARACTERS) {
                flush(kind, batch);
                characters = 0;
            }
        }
        flush(kind, batch);
    }

    /** For a complaint that matters more than the lines around it, and that cannot come often. */
    void insist(List<Text> lines) {
        link.send(new Message(
                Kind.COMPLAIN, 0, lines.stream().map(Message::encode).toList()));
    }

    private void flush(Kind kind, List<String> batch) {
        if (!batch.isEmpty()) {
            link.send(new Message(kind, 0, batch));
            batch.clear();
        }
    }

    private void reportDropped() {
        if (dropped > 0) {
            String sentence = String.format(
                    Locale.ROOT,
                    "… %,d %s left out, since a live game does not wait for a terminal.",
                    dropped,
                    dropped == 1 ? "line" : "lines");
            insist(List.of(Text.of(Style.WARNING, sentence).indented()));
            dropped = 0;
        }
    }
}
