package dev.cantrip.feature.net;

import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Reason;
import java.util.List;

/** The form in which the reasons for a refusal travel. */
public final class Reasons {
    private static final int LONGEST_SENTENCE = 2000;

    private record Sent(String word, String message) {}

    /** A long message is cut short, and a control character arrives as a space. */
    public static final Codec<List<Reason>> CODEC = Codecs.record(Sent.class)
            .field("word", Codecs.TEXT)
            .field("message", Codecs.TEXT)
            .<Reason>convert(
                    reason -> new Sent(reason.word(), brief(reason.message())),
                    (sent, reader) -> Reason.of(plain(sent.word), plain(sent.message)))
            .list();

    private Reasons() {}

    /** A sentence at a length that is sure to fit in a message. */
    public static String brief(String sentence) {
        return sentence.length() > LONGEST_SENTENCE ? sentence.substring(0, LONGEST_SENTENCE) + "…" : sentence;
    }

    /** Text from the other side, made safe to show: each control character becomes a space. */
    public static String plain(String text) {
        return text.replaceAll("\\p{Cc}", " ");
    }
}
