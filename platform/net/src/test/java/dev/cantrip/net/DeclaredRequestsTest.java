package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.feature.net.Attempt;
import dev.cantrip.feature.net.Prediction;
import dev.cantrip.feature.net.Request;
import dev.cantrip.feature.net.ServerLink;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A feature's own request, and its event for an owner. */
class DeclaredRequestsTest {
    private final Table table = new Table();
    private final List<Outcome> answers = new ArrayList<>();
    private final Table.Visitor ann;
    private final Table.Visitor bob;
    private final ServerLink link;

    DeclaredRequestsTest() {
        table.game.load(new Tavern().source());
        ann = table.connect("ann", NetOptions.defaults(), game -> game.load(new Tavern().source()));
        bob = table.connect("bob", NetOptions.defaults(), game -> game.load(new Tavern().source()));
        table.step(1);
        link = ServerLink.of(ann.world).orElseThrow();
    }

    private void order(int mugs) {
        link.ask(Tavern.ORDER, new Tavern.Order(ann.entity("bob"), mugs), answers::add);
    }

    @Test
    void itIsCarriedOutForItsOwnPlayerAndTheEventGoesToTheOwnerAlone() {
        order(2);
        link.send(Tavern.ORDER, new Tavern.Order(ann.me(), 3));
        assertThat(ann.client.pending()).isEqualTo(1);
        table.step(1);
        assertThat(answers).containsExactly(Outcome.OK);
        assertThat(ann.heard(Tavern.Served.class))
                .containsExactly(new Tavern.Served(ann.me(), 2), new Tavern.Served(ann.me(), 3));
        assertThat(bob.heard(Tavern.Served.class)).isEmpty();
        assertThat(ServerLink.of(table.world)).isEmpty();
        assertThat(ServerLink.of(ann.world.players().named("bob").orElseThrow()))
                .isEmpty();
    }

    @Test
    void anAttemptShowsAtOnceOverEachNewRecordAndGoesWithItsRefusal() {
        ann.lag(3);
        link.attempt(Tavern.ORDER, new Tavern.Order(ann.me(), 8), new Attempt() {
            @Override
            public String subject() {
                return "a round";
            }

            @Override
            public void predict(Prediction prediction) {
                prediction.change(copy -> {
                    Tavern.Box<Tavern.Tab> tab = Tavern.TAB.of(copy);
                    tab.value = new Tavern.Tab(tab.value.debt() + 8, tab.value.title(), "", List.of());
                });
            }
        });
        Tavern.set(Tavern.TAB, table.entity("ann"), new Tavern.Tab(50, "", "", List.of()));
        List<Integer> debts = new ArrayList<>();
        for (int frame = 0; frame < 10; frame++) {
            debts.add(Tavern.TAB.of(ann.me()).value.debt());
            table.step(1);
        }
        assertThat(debts.stream().distinct()).containsExactly(18, 58, 50);
        assertThat(ann.answers).extracting(Client.Answer::ability).containsExactly("a round");
    }

    @Test
    void aRefusalKeepsItsFeaturesWord() {
        order(8);
        table.step(1);
        assertThat(answers.get(0).reasons())
                .containsExactly(new Reason(Reason.Kind.OTHER, "sober", "That is too many."));
    }

    @Test
    void aHandlersFailureStaysOnTheServer() {
        order(9);
        assertThatThrownBy(table::serve).hasMessageContaining("under the mat");
        table.step(1);
        assertThat(answers).singleElement().hasToString("refused: The request 'order' failed on the server.");
        assertThat(ann.down.said("mat")).isFalse();
    }

    @Test
    void oneThatNamesADestroyedEntityNeverReachesTheHandler() {
        order(1);
        table.entity("bob").destroy();
        table.step(1);
        assertThat(answers)
                .singleElement()
                .hasToString("refused: The request 'order' names an entity that was destroyed.");
        assertThat(ann.heard(Tavern.Served.class)).isEmpty();
    }

    @Test
    void twentyASecondGetThrough() {
        IntStream.range(0, 25).forEach(i -> order(1));
        table.step(13);
        assertThat(ann.heard(Tavern.Served.class)).hasSize(20);
        assertThat(answers.get(24))
                .hasToString("refused: A client may send the request 'order' only 20 times a second.");
        // 13 frames of 0.02 s have earned 5.2 more.
        IntStream.range(0, 25).forEach(i -> order(1));
        table.step(1);
        assertThat(ann.heard(Tavern.Served.class)).hasSize(25);
    }

    @Test
    void aValueOutsideTheCodecIsRefusedOnBothSides() {
        assertThatThrownBy(() -> order(10)).hasMessageContainingAll("'order'", "not from 1 to 9");
        order(1);
        byte[] changed = ann.up.sent.get(ann.up.sent.size() - 1).clone();
        changed[changed.length - 1] = 10;
        ann.up.send(changed);
        table.step(1);
        assertThat(table.reasons())
                .containsExactly(
                        "The client sent a malformed message. A number in it is 10, which is not from 1 to 9.");
    }

    @Test
    void oneThatIsNotDeclaredOrHasNoServerIsNotSent() {
        assertThatThrownBy(() -> link.send(Request.of("ordre", Codecs.FLAG), true))
                .hasMessage("No feature declares the request 'ordre'. Did you mean 'order'?");
        ann.client.close();
        order(1);
        assertThat(answers).singleElement().hasToString("refused: The client left.");
        assertThat(ann.client.pending()).isZero();
    }
}
