package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.WireCodec;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import org.junit.jupiter.api.Test;

/** Params that are not numbers travel to clients, and never from them. */
class ParamValuesTest {
    private final Table table = new Table();

    private static Params shown(Table.Visitor visitor, int effect) {
        return Effects.of(visitor.entity("ann")).active().get(effect).params();
    }

    @Test
    void theyTravelWithAnEffectUnlessItMovesAHiddenValue() {
        Table.Visitor ann = table.join("ann");
        Entity rat = table.world.spawn("rat");
        SpecOptions options = SpecOptions.DEFAULT
                .param("by", 3)
                .param("kind", "€".repeat(5000))
                .param("loud", false)
                .param("who", rat);
        Effects.of(table.entity("ann")).apply("Haste", options);
        Effects.of(table.entity("ann")).apply("Charm", options);
        table.step(1);

        assertThat(shown(ann, 0)).isEqualTo(options.params().with("who", ann.entity("rat")));
        assertThat(shown(ann, 1).names()).isEmpty();
    }

    @Test
    void anEntityThatIsDestroyedKeepsItsNameForOldAndNewClients() {
        Table shared = new Table(NetOptions.defaults().withEffectsVisibleToAll(true));
        Table.Visitor ann = shared.join("ann");
        Entity rat = shared.world.spawn("rat");
        Effects.of(shared.entity("ann"))
                .apply("Haste", SpecOptions.DEFAULT.param("by", 3).param("who", rat));
        shared.step(1);
        rat.destroy();
        shared.step(1);
        Table.Visitor bob = shared.join("bob");

        for (Table.Visitor visitor : new Table.Visitor[] {ann, bob}) {
            assertThat(shown(visitor, 0).entity("who").name()).isEqualTo("rat");
            assertThat(shown(visitor, 0).entity("who").exists()).isFalse();
        }
    }

    @Test
    void aClientMayGiveOnlyNumbers() {
        Ability toss = Ability.named("Toss").clientParam("Power", 0, 1).build();
        table.game.define(toss);
        Table.Visitor ann = table.connect("ann", NetOptions.defaults(), game -> game.define(toss));
        table.step(1);
        Abilities.of(table.entity("ann")).grant("Toss");
        table.step(1);

        Outcome outcome = Abilities.of(ann.me()).activate("Toss", null, Params.of("Power", "1"));
        assertThat(outcome.reasons())
                .containsExactly(
                        new Reason(Reason.Kind.AUTHORITY, "A client may give Toss a 'Power' from 0 to 1, not '1'."));
        assertThat(ann.client.pending()).isZero();
    }

    @Test
    void noRequestHasAFormForAnythingButNumbers() {
        WireCodec wire = WireCodec.ofRequest(Codecs.PARAMS);
        assertThat(wire.layout())
                .isEqualTo(WireCodec.ofRequest(Codecs.NUMBER.byName()).layout());
        assertThatThrownBy(() -> wire.write(Params.of("loud", true), new Encoder()))
                .hasMessage("A param that a client sends must be a number.");
    }
}
