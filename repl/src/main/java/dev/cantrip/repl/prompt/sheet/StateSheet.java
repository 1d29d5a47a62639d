package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.RecordCodec;
import dev.cantrip.store.Data;
import dev.cantrip.world.Entity;
import dev.cantrip.world.StateWriter;
import dev.cantrip.world.World;
import dev.cantrip.world.parts.StateHooks;
import dev.cantrip.world.parts.StateSlot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Any stored state, shown by walking its codec: a row for each field or item, and then its running timers. */
final class StateSheet {
    private static final int MOST_ROWS = 50;
    private static final int MOST_IN_A_ROW = 12;

    /** A field or an item. An item of a list has no label. */
    private record Part(String label, Shown value) {}

    /** A value in words, or else its parts. */
    private record Shown(Text text, List<Part> parts) {
        static final Shown NOTHING = of(Text.EMPTY);

        static Shown of(Text text) {
            return new Shown(text, List.of());
        }

        static Shown of(List<Part> parts) {
            return new Shown(
                    Text.EMPTY,
                    parts.stream().filter(part -> !part.value.isEmpty()).toList());
        }

        boolean isEmpty() {
            return text.spans().isEmpty() && parts.isEmpty();
        }

        boolean isFlat() {
            return parts.stream().allMatch(part -> part.value.parts.isEmpty());
        }
    }

    private final World world;

    StateSheet(World world) {
        this.world = world;
    }

    /** An entity that has not used the state, or whose state is as a new one's, has no lines. */
    <O, P> List<Text> of(StateSlot<O, P> slot, O owner) {
        P state = slot.peek(owner);
        StateHooks.Storage<P, ?> storage = slot.hooks.storage;
        if (state == null || storage == null || !isKnown(slot, owner) || slot.write(owner, writer()) == null) {
            return List.of();
        }
        Shown shown = stored(storage, state);
        var lines = new ArrayList<>(shown.parts.isEmpty() && !shown.isEmpty() ? List.of(shown.text) : rows(shown));
        for (String timer : slot.hooks.timers.keySet()) {
            long due = slot.timerDue(owner, timer);
            if (due != Flicks.NEVER) {
                lines.add(Text.of(Style.FAINT, "timer ").and(timer + " ").and(Style.GOOD, "in " + until(due)));
            }
        }
        return lines;
    }

    private static <O> boolean isKnown(StateSlot<O, ?> slot, O owner) {
        try {
            slot.checkKnown(owner);
            return true;
        } catch (CantripException notSent) {
            return false;
        }
    }

    private StateWriter writer() {
        return new StateWriter(List.of());
    }

    private <P, S> Shown stored(StateHooks.Storage<P, S> storage, P state) {
        return show(storage.codec(), storage.save().apply(state, writer()), true);
    }

    /** A record or a list inside a field goes on lines of its own, unless all its parts are single values. */
    private static List<Text> rows(Shown shown) {
        var lines = new ArrayList<Text>();
        var table = new Table();
        for (Part part : shown.parts.subList(0, Math.min(shown.parts.size(), MOST_ROWS))) {
            if (part.label.isEmpty()) {
                table.row(inline(part.value));
            } else if (part.value.isFlat()) {
                table.row(Text.of(part.label), inline(part.value));
            } else {
                lines.addAll(table.lines());
                table = new Table();
                lines.add(Text.of(part.label));
                rows(part.value).forEach(row -> lines.add(row.indented()));
            }
        }
        lines.addAll(table.lines());
        if (shown.parts.size() > MOST_ROWS) {
            lines.add(Text.of(Style.FAINT, "… and " + Figures.count(shown.parts.size() - MOST_ROWS, "other")));
        }
        return lines;
    }

    private static Text inline(Shown shown) {
        Text line = shown.text;
        for (int i = 0; i < Math.min(shown.parts.size(), MOST_IN_A_ROW); i++) {
            Part part = shown.parts.get(i);
            Text value = inline(part.value);
            line = line.and(i == 0 ? "" : ", ")
                    .and(Style.FAINT, part.label.isEmpty() ? "" : part.label + " ")
                    .and(
                            part.value.parts.isEmpty()
                                    ? value
                                    : Text.of("(").and(value).and(")"));
        }
        int rest = shown.parts.size() - MOST_IN_A_ROW;
        return line.and(Style.FAINT, rest > 0 ? ", … and " + Figures.count(rest, "other") : "");
    }

    /** @param outermost whether this is the state's own value, whose fields stay on the server unless they say otherwise */
    @SuppressWarnings("unchecked") // A codec is given only values of its own type.
    private <T> Shown show(Codec<T> codec, @Nullable Object value, boolean outermost) {
        if (value == null) {
            return Shown.NOTHING;
        }
        if (codec instanceof Codec.Converted<T, ?> converted) {
            return show(converted.stored(), converted.write().apply((T) value), outermost);
        }
        if (codec instanceof Codec.Simple<?> simple) {
            return simple(simple.form(), value);
        }
        var parts = new ArrayList<Part>();
        if (codec instanceof RecordCodec<T> record) {
            for (RecordCodec.Field field : record.fields()) {
                Object own = record.get((T) value, field);
                if ((field.required() && isSent(field, outermost)) || !record.isAbsent(field, own)) {
                    parts.add(new Part(field.name(), show(field.codec(), own, false)));
                }
            }
        } else if (codec instanceof Codec.ListOf<?> list) {
            ((List<?>) value).forEach(item -> parts.add(new Part("", show(list.item(), item, false))));
        } else if (codec instanceof Codec.ByName<?> map) {
            ((Map<?, ?>) value)
                    .forEach((key, each) -> parts.add(new Part((String) key, show(map.value(), each, false))));
        }
        return Shown.of(parts);
    }

    /** On a client, a field that is not sent reads as 0 or false, which must not pass for its value. */
    private boolean isSent(RecordCodec.Field field, boolean outermost) {
        return world.isAuthority() || field.audience() == Replicate.ALL || (field.audience() == null && !outermost);
    }

    private Shown simple(Codec.Form form, Object value) {
        return switch (form) {
            case ENTITY ->
                Shown.of(Text.of(Style.NAME, ((Entity) value).name())
                        .and(Style.FAINT, ((Entity) value).exists() ? "" : " (destroyed)"));
            case PARAM -> value instanceof Entity ? simple(Codec.Form.ENTITY, value) : plain(value);
            case PAST -> Shown.of(Text.of("at " + Figures.seconds(Flicks.seconds((Long) value))));
            case FUTURE -> Shown.of(Text.of((Long) value == Flicks.NEVER ? "never" : "in " + until((Long) value)));
            case SPAN -> Shown.of(Text.of(Figures.seconds(Flicks.seconds((Long) value))));
            // An age only puts things in order, and means nothing by itself.
            case AGE, OWN_AGE -> Shown.NOTHING;
            default -> plain(value);
        };
    }

    private String until(long due) {
        return Figures.seconds(Flicks.seconds(due - world.scheduler().now()));
    }

    private static Shown plain(Object value) {
        if (value instanceof Data data) {
            return Shown.of(IntStream.range(0, data.size())
                    .mapToObj(i -> new Part(data.key(i), plain(data.value(i))))
                    .toList());
        }
        if (value instanceof List<?> items) {
            return Shown.of(
                    items.stream().map(item -> new Part("", plain(item))).toList());
        }
        if (value instanceof double[] numbers) {
            return plain(Arrays.stream(numbers).boxed().toList());
        }
        if (value instanceof Boolean flag) {
            return Shown.of(Text.of(flag ? "yes" : "no"));
        }
        return Shown.of(Text.of(value instanceof Double number ? Figures.number(number) : value.toString()));
    }
}
