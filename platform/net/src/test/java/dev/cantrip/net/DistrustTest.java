package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.input.Input;
import dev.cantrip.input.InputAction;
import dev.cantrip.input.InputContext;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.Trait;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a client says decides nothing that the rules have not left to it. */
class DistrustTest {
    private final Table table = new Table();
    private final List<String> ran = new ArrayList<>();

    private AbilityBuilder logged(String name) {
        return Ability.named(name)
                .activate(run -> ran.add(name + " " + run.params().toMap()));
    }

    private static AbilityBuilder buy() {
        return Ability.named("Buy").cost(Rules.MANA, Magnitude.param("Price"));
    }

    private static Source shop(AbilityBuilder... abilities) {
        Source source = Source.named("shop")
                .tags("Shop.Press", "Shop.Tilt")
                .add(
                        InputAction.named("ShopPress").send("Shop.Press").build(),
                        InputAction.named("ShopTilt")
                                .type(InputAction.Type.AXIS1D)
                                .send("Shop.Tilt")
                                .build(),
                        InputContext.named("Shop")
                                .map("F9", "ShopPress")
                                .map("Gamepad_RightX", "ShopTilt")
                                .map("MouseWheelAxis", "ShopTilt")
                                .build());
        List.of(abilities).forEach(ability -> source.add(ability.build()));
        return source;
    }

    /** The client's rules may be laxer than the server's, as those of a changed client would be. */
    private Table.Visitor join(Source server, Source client, String... granted) {
        table.game.load(server);
        Consumer<Game> setUp = game -> game.load(client);
        Table.Visitor ann = table.connect("ann", NetOptions.defaults(), setUp);
        table.step(1);
        List.of(granted).forEach(Abilities.of(table.entity("ann"))::grant);
        Input.of(table.player("ann")).contexts().push("Shop");
        table.step(2);
        return ann;
    }

    @ParameterizedTest
    @CsvSource({"Price, -500", "Price, 0.999", "Price, 10.001", "Discount, 1", "price, 5"})
    void theServerRefusesAParamThatIsUndeclaredOrOutOfRange(String name, double value) {
        Table.Visitor ann =
                join(shop(buy().clientParam("Price", 1, 10)), shop(buy().clientParam(name, -1e9, 1e9)), "Buy");
        assertThat(Abilities.of(ann.me())
                        .activate("Buy", null, Params.of(name, value))
                        .ok())
                .isTrue();
        table.step(2);

        assertThat(ann.answers.get(0).outcome().reasons())
                .extracting(Reason::kind)
                .containsExactly(Reason.Kind.AUTHORITY);
        assertThat(List.of(table.entity("ann").get("Mana"), ann.me().get("Mana")))
                .containsOnly(100.0);
    }

    @Test
    void bothEndsOfTheRangeAreAllowedAndAClientRefusesTheRestItself() {
        Source rules = shop(buy().clientParam("Price", 1, 10));
        Table.Visitor ann = join(rules, rules, "Buy");
        Abilities mine = Abilities.of(ann.me());
        mine.activate("Buy", null, Params.of("Price", 1));
        mine.activate("Buy", null, Params.of("Price", 10));
        Outcome refused = mine.activate("Buy", null, Params.of("Price", 11));
        table.step(2);

        assertThat(refused.reasons())
                .containsExactly(
                        new Reason(Reason.Kind.AUTHORITY, "A client may give Buy a 'Price' from 1 to 10, not 11."));
        assertThat(mine.canActivate("Buy", null, Params.of("Prise", 1))
                        .reasons()
                        .get(0)
                        .message())
                .endsWith("Did you mean 'Price'?");
        assertThat(table.entity("ann").get("Mana")).isEqualTo(100 - 1 - 10);
    }

    @Test
    void aParamCannotBeLeftOutForADefaultThatIsOutOfRange() {
        Effect pay = Effect.named("Pay")
                .params(Params.of("Price", 0))
                .modifiers(Modifier.subtract(Rules.MANA, Magnitude.param("Price")))
                .build();
        Source rules = shop(
                        logged("Dear").effects("Pay").clientParam("Price", 10, 20),
                        logged("Tip").effects("Pay").clientParam("Price", 0, 20))
                .add(pay);
        Abilities mine = Abilities.of(join(rules, rules, "Dear", "Tip").me());
        assertThat(mine.activate("Dear").reasons())
                .containsExactly(new Reason(Reason.Kind.AUTHORITY, "A client must give Dear a 'Price' from 10 to 20."));
        mine.activate("Tip");
        table.step(2);
        assertThat(ran).containsExactly("Tip {}");
    }

    @Test
    void theServerItselfMayGiveAnyParam() {
        join(shop(buy()), shop(buy()), "Buy");
        Abilities.of(table.entity("ann")).activate("Buy", null, Params.of("Price", 60));
        assertThat(table.entity("ann").get("Mana")).isEqualTo(40);
    }

    @Test
    void aClientsKeyDoesNotTriggerAServerOnlyAbilityThoughTheRulesAndALocalPlayerDo() {
        Source rules = shop(
                logged("Jackpot").net(Ability.Net.SERVER_ONLY).trigger("Shop"),
                Ability.named("Wave").trigger("Shop.Press").activate(run -> ran.add("Wave")));
        Table.Visitor ann = join(rules, rules, "Jackpot", "Wave");
        ann.input().press("F9");
        ann.input().axis("MouseWheelAxis", 1);
        table.step(3);
        assertThat(ran).containsExactly("Wave");

        ran.clear();
        table.entity("ann").send("Shop");
        Player host = table.world.players().add("host");
        Abilities.of(table.entity("host")).grant("Jackpot");
        Input.of(host).contexts().push("Shop");
        table.step(1);
        Input.of(host).press("F9");
        table.step(1);
        assertThat(ran).containsExactly("Jackpot {}", "Jackpot {x=1.0, y=0.0, z=0.0}");
    }

    @Test
    void anAxisReachesAnAbilityOnlyAsADeclaredParamAndWithinItsRange() {
        Source rules = shop(
                logged("Plain").trigger("Shop.Tilt"),
                logged("Aimed").trigger("Shop.Tilt").clientParam("x", -3, 3));
        Table.Visitor ann = join(rules, rules, "Plain", "Aimed");
        for (double turn : new double[] {2, 1e6}) {
            ann.input().axis("MouseWheelAxis", turn);
            table.step(3);
        }
        assertThat(ran).containsExactly("Plain {}", "Aimed {x=2.0}", "Plain {}");
    }

    @Test
    void aHiddenBoundsDefaultDoesNotPassForItsValue() {
        AttributeSet hoard = AttributeSet.named("Hoard")
                .with("Gems", AttributeOptions.base(1).max("Room"))
                .with("Room", AttributeOptions.base(10).replicate(Replicate.NONE))
                .build();
        Table.Visitor ann = join(shop().add(hoard), shop().add(hoard));
        table.world.spawn(
                "dragon", hoard, Trait.value(Attribute.of("Room"), 900), Trait.value(Attribute.of("Gems"), 800));
        table.step(1);
        assertThat(Explanations.explain(ann.entity("dragon"), Attribute.of("Gems"))
                        .render()
                        .lines())
                .hasSize(2)
                .allMatch(line -> line.contains("800"));
    }

    @Test
    void aStickGoesNoFurtherThanOne() {
        Table.Visitor ann = join(shop(), shop());
        ann.input().axis("Gamepad_RightX", -1e6);
        table.step(2);
        assertThat(Input.of(table.player("ann")).value("ShopTilt").x()).isEqualTo(-1);
    }

    @Test
    void thePlayerOfAClientThatWasConnectedAtASaveLeavesAndCanJoinAgain() {
        table.join("ann");
        table.world.players().add("host");
        table.entity("ann").setBase("Mana", 7);
        Snapshot saved = Snapshot.of(table.world.snapshot().data());

        Table next = new Table();
        next.game.on(PlayerEvent.class, event -> ran.add(event.player() + " " + event.change()));
        next.world.restore(saved);
        Table.Visitor ann = next.join("ann");

        assertThat(ran).containsExactly("ann LEFT", "ann JOINED");
        assertThat(ann.me().get("Mana")).isEqualTo(7);
        assertThat(next.world.players().named("host")).isPresent();
    }

    @Test
    void aRangeThatCouldNeverWorkIsAMistake() {
        assertThatThrownBy(() -> buy().clientParam("Price", 2, 1)).hasMessageContaining("from low to high");
        assertThatThrownBy(() -> buy().clientParam("Price", 0, Double.NaN)).hasMessageContaining("finite");
        assertThatThrownBy(() -> buy().clientParam("Price", 0, 1)
                        .net(Ability.Net.SERVER_ONLY)
                        .build())
                .hasMessageContaining("no client can give them");
    }
}
