package dev.cantrip.attribute.formula;

import dev.cantrip.attribute.Op;
import dev.cantrip.store.Data;
import dev.cantrip.tag.TagHolder;
import dev.cantrip.tag.TagQuery;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A modifier whose magnitude is settled: one in a snapshot, or a scoped one.
 *
 * @param magnitude already scaled for stacks
 * @param from the effect that it belongs to
 */
public record Term(
        Op op, int channel, double magnitude, @Nullable TagQuery against, String from) {
    private static final List<String> FIELDS = List.of("op", "channel", "magnitude", "against", "from");

    /** Does it count in a read up to that channel, against that other party if there is one? */
    public boolean counts(int upTo, @Nullable TagHolder other) {
        return channel <= upTo && (against == null || (other != null && against.matches(other)));
    }

    Data toData() {
        Data data = new Data()
                .put("from", from)
                .put("op", op.word())
                .put("channel", (long) channel)
                .put("magnitude", magnitude);
        return against == null ? data : data.put("against", against.toData());
    }

    static Term fromData(Data data) {
        return new Term(
                Op.named(data.only(FIELDS).text("op")),
                (int) data.whole("channel", 0, Formula.LAST_CHANNEL),
                data.number("magnitude"),
                data.has("against") ? TagQuery.fromData(data.child("against")) : null,
                data.text("from"));
    }
}
