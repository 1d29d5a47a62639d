package dev.cantrip.repl.prompt;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.PlainRule;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.Types;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Event;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Player;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.World;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A feature that gives the prompt one command and nothing else, so that all the rest is the prompt's defaults. */
final class Debts implements Feature {
    static final Kind<PlainRule> TERMS = PlainRule.kind("loanPolicy", "loan policy");
    static final Option<Double> RATE = Option.of("rate", Types.NUMBER, "Interest.");
    static final CommandParameter<Entity> WHO = CommandParameter.entity("ENTITY");

    private static final CommandParameter<Entity> LENDER = CommandParameter.entity("LENDER");
    private static final CommandParameter<Double> AMOUNT =
            CommandParameter.number("AMOUNT").optional();
    private static final StateKey<Entity, Book> BOOKS = StateKey.perEntity("debts", Book.class, entity -> new Book());
    private static final StateKey<World, Count> LOANS = StateKey.perWorld("loans", Count.class, world -> new Count());
    private static final StateKey<Player, Count> CREDIT =
            StateKey.perPlayer("credit", Count.class, player -> new Count());

    record Borrowed(double amount, Entity entity, Entity lender, Optional<String> note) implements Event {}

    record Saved(Map<Entity, Double> owed, long since, boolean late, List<String> notes) {}

    static final class Book {
        Saved saved = new Saved(Map.of(), 0, false, List.of());
    }

    static final class Count {
        int value;
    }

    @Override
    public void declare(Declarations game) {
        game.rule(TERMS, "Defines terms.", "loanPolicy('Fair', {})", RATE);
        game.event("borrowed", Borrowed.class, "An entity borrowed.");
        game.state(BOOKS)
                .stored(
                        Codecs.record(Saved.class)
                                .optional("owed", Codecs.map("to", Codecs.ENTITY, "gold", Codecs.NUMBER))
                                .optional("since", Codecs.PAST)
                                .optional("late", Codecs.FLAG)
                                .optional("notes", Codecs.TEXT.list()),
                        book -> book.saved,
                        (book, saved) -> book.saved = saved)
                .timer(
                        "due",
                        book -> book.saved =
                                new Saved(book.saved.owed, book.saved.since, true, List.of("pay\033[2J", "now")));
        game.state(LOANS).stored(Codecs.integer(0, 99), count -> count.value, (count, value) -> count.value = value);
        game.state(CREDIT).stored(Codecs.integer(0, 99), count -> 7, (count, value) -> {});
        game.on(SentEvent.class, sent -> borrow(sent.entity(), Objects.requireNonNull(sent.source()), 5));
        game.prompt().command("borrow", "Borrow gold.", ":borrow hero goblin 5", List.of(WHO, LENDER, AMOUNT), line -> {
            double amount = line.find(AMOUNT).orElse(1.0);
            borrow(line.get(WHO), line.get(LENDER), amount);
            if (amount < 0) {
                throw new CantripException("A loan cannot be negative.");
            }
            return List.of(Text.of("Lent " + Figures.number(amount) + "."));
        });
    }

    private static void borrow(Entity entity, Entity lender, double amount) {
        World world = entity.world();
        BOOKS.change(entity, () -> {
            Book book = BOOKS.of(entity);
            var owed = new LinkedHashMap<>(book.saved.owed);
            owed.merge(lender, amount, Double::sum);
            book.saved = new Saved(owed, world.scheduler().now(), false, List.of());
            BOOKS.startTimer(entity, "due", 10);
            LOANS.change(world, () -> LOANS.of(world).value++);
            world.emit(new Borrowed(amount, entity, lender, Optional.empty()));
        });
    }
}
