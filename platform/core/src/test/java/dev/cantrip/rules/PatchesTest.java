package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Op;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Execution;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.PendingOutput;
import dev.cantrip.effect.Stacking;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Condition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Patches, wrappers and listeners' priorities, from Java. */
class PatchesTest extends Fixture {
    @BeforeEach
    void defineRules() {
        game.load(Source.named("rules")
                .add(burn(3).build())
                .add(Calculation.named("blow").computes(in -> 1))
                .add(instant("Blow", Modifier.subtract(HEALTH, Magnitude.calculation("blow")))
                        .build())
                .add(Execution.named("cut").runs((in, out) -> {
                    out.subtract(VITALS.attribute("Health"), 10);
                    out.source().add(MANA, 2);
                }))
                .add(Effect.named("Cut").execute("cut").build()));
    }

    private static Source plugin(String id, String... dependencies) {
        return Source.ofPlugin(id, List.of(dependencies));
    }

    private static Patch burnFor(double seconds) {
        return Patch.of(
                Effect.KIND, "Burn", burn -> burn.toBuilder().duration(seconds).build());
    }

    private static Patch appending(int digit) {
        return Calculation.around("blow", (in, next) -> 10 * next.getAsDouble() + digit);
    }

    private double burnTakes() {
        double before = goblin.get(HEALTH);
        apply("Burn");
        world.advance(50);
        return before - goblin.get(HEALTH);
    }

    @Test
    void aPatchLastsAsLongAsItsSource() {
        assertThat(game.load(plugin("long").add(burnFor(6))).changed()).containsExactly("effect 'Burn'");
        assertThat(burnTakes()).isEqualTo(6);
        assertThat(game.unload("plugin 'long'").changed()).containsExactly("effect 'Burn'");
        assertThat(burnTakes()).isEqualTo(3);
    }

    @Test
    void aPatchReadsAndReplacesOptions() {
        game.load(plugin("hot")
                .patch(
                        Effect.KIND,
                        "Burn",
                        burn -> burn.toBuilder()
                                .duration(2
                                        * burn.options()
                                                .find("duration", Magnitude.class)
                                                .orElseThrow()
                                                .constant()
                                                .orElseThrow())
                                .without("modifiers")
                                .modifiers(Modifier.subtract(HEALTH, 5))
                                .build()));

        assertThat(burnTakes()).isEqualTo(30);
        assertThat(game.registry().patchesOf(game.registry().get(Effect.KIND, "Burn")))
                .singleElement()
                .satisfies(patch -> assertThat(patch.options()).containsExactlyInAnyOrder("duration", "modifiers"));
    }

    @Test
    void setsAndAbilitiesArePatchedToo() {
        game.define(Ability.named("Dash").cooldown(9).build());
        game.load(plugin("tough")
                .patch(
                        Ability.KIND,
                        "Dash",
                        dash -> dash.toBuilder().cooldown(2).build())
                .patch(
                        AttributeSet.KIND,
                        "Vitals",
                        set -> set.toBuilder()
                                .change("Armor", armor -> armor.withBase(35))
                                .build()));

        assertThat(world.spawn("new", VITALS).get(ARMOR)).isEqualTo(35);
        assertThat(goblin.get(ARMOR)).isEqualTo(20);
        assertThat(game.registry().get(Ability.KIND, "Dash").describe()).containsEntry("cooldown", "2");
    }

    @Test
    void theOrderIsDependenciesThenPriorityThenIdHoweverTheyWereLoaded() {
        List<Source> sources = new ArrayList<>(List.of(
                plugin("z").add(appending(2).priority(-1)),
                plugin("b").add(appending(3)),
                plugin("c").add(appending(4)),
                Source.named(Source.SCRIPTS).add(appending(5)),
                plugin("base").add(appending(6).priority(9)),
                plugin("middle", "base"),
                plugin("a", "middle").add(appending(7).priority(-5))));
        define(lasting("Digits", Modifier.of(ATTACK, Op.OVERRIDE, Magnitude.calculation("blow"))));
        apply("Digits");
        var random = new Random(7);
        for (int round = 0; round < 20; round++) {
            Collections.shuffle(sources, random);
            game.swap(sources, List.of());
            assertThat(goblin.get(ATTACK)).isEqualTo(1234567);
            game.swap(List.of(), sources.stream().map(Source::name).toList());
            assertThat(goblin.get(ATTACK)).isEqualTo(1);
        }
    }

    @Test
    void onlyUnrelatedPluginsThatSetOneOptionAreWarnedOf() {
        game.load(plugin("a").add(burnFor(4)), plugin("b", "a").add(burnFor(5)));
        game.load(plugin("d")
                .patch(
                        Effect.KIND,
                        "Burn",
                        burn -> burn.toBuilder().tags("Fire").build()));
        assertThat(game.registry().conflicts()).isEmpty();

        game.swap(List.of(plugin("c").add(burnFor(7))), List.of("plugin 'b'"));
        assertThat(game.registry().conflicts())
                .singleElement()
                .asString()
                .contains("plugin 'a' (PatchesTest.java:", "plugin 'c'", "'duration' of effect 'Burn'");
        assertThat(burnTakes()).isEqualTo(7);
    }

    @Test
    void aBadPatchChangesNothingAndIsNamed() {
        mistake(
                () -> game.load(plugin("typo").patch(Effect.KIND, "Brun", burn -> burn)),
                "There is no effect 'Brun' to patch",
                "Did you mean 'Burn'?");
        mistake(
                () -> game.load(
                        plugin("a").add(burnFor(9)),
                        plugin("b")
                                .patch(
                                        Effect.KIND,
                                        "Burn",
                                        burn -> burn.toBuilder().grants("Nope").build()),
                        plugin("c").add(burnFor(8))),
                "The patch of effect 'Burn' by plugin 'b'",
                "unknown tag 'Nope'");
        mistake(
                () -> game.load(plugin("swap")
                        .patch(
                                Effect.KIND,
                                "Burn",
                                burn -> Effect.named("Other").build())),
                "must return effect 'Burn'");
        assertThat(burnTakes()).isEqualTo(3);
    }

    @Test
    void anOptionalPatchWaitsForItsRule() {
        game.load(plugin("late")
                .add(Calculation.around("later", (in, next) -> next.getAsDouble() + 1)
                        .optional()));
        game.define(Calculation.named("later").computes(in -> 4));
        apply(instant("Late", Modifier.subtract(HEALTH, Magnitude.calculation("later"))));

        assertThat(goblin.get(HEALTH)).isEqualTo(95);
    }

    @Test
    void aWrapperOfAnExecutionChangesItsPendingOutputs() {
        game.load(
                plugin("a").add(Execution.around("cut", (in, out, next) -> {
                    out.add(ARMOR, 1);
                    for (PendingOutput each : next.get()) {
                        log.add(each.toString());
                        each.setMagnitude(each.magnitude() * 3);
                    }
                })),
                plugin("b").add(Execution.around("cut", (in, out, next) -> {
                    List<PendingOutput> outputs = next.get();
                    outputs.removeIf(each -> each.party() == PendingOutput.Party.SOURCE);
                    outputs.add(new PendingOutput(PendingOutput.Party.TARGET, MANA, Op.OVERRIDE, 7));
                })));
        game.trace().enable(true);
        apply("Cut");

        assertThat(log).containsExactly("Health subtract 10", "source.Mana add 2");
        assertThat(List.of(goblin.get(HEALTH), goblin.get(ARMOR), goblin.get(MANA), hero.get(MANA)))
                .containsExactly(70.0, 21.0, 7.0, 50.0);
        assertThat(game.trace().last().orElseThrow().render())
                .containsSubsequence(
                        "plugin 'b' = ",
                        "plugin 'a' = Health subtract 10, source.Mana add 2 → Armor add 1,",
                        "cut itself");
    }

    @Test
    void outputsAreScaledForStacksOnce() {
        game.load(plugin("a").add(Execution.around("cut", (in, out, next) -> {
            next.get().get(0).setMagnitude(5);
            out.subtract(ARMOR, 1);
        })));
        define(Effect.named("Bleed").duration(1).period(1).execute("cut").stacking(Stacking.byTarget()));
        apply("Bleed");
        apply("Bleed");
        world.advance(1);

        assertThat(List.of(goblin.get(HEALTH), goblin.get(ARMOR), hero.get(MANA)))
                .containsExactly(95.0, 18.0, 54.0);
    }

    @Test
    void aWrapperOfAGuardNeedNotAskIt() {
        game.define(Guard.named("never").tests(in -> boom() > 0));
        game.patch(Guard.around("never", (in, next) -> in.self().get(HEALTH) > 50 || next.getAsBoolean()));

        assertThat(apply(instant("Try").guard(Condition.of("never"))).ok()).isTrue();
    }

    @Test
    void aFailureIsBlamedOnWhoeverThrewIt() {
        List<String> errors = errors();
        game.load(
                plugin("a").add(Calculation.around("blow", (in, next) -> boom())),
                plugin("b").add(appending(1)));
        apply("Blow");
        game.unload("plugin 'a'");
        game.redefine(Calculation.named("blow").computes(in -> boom()));
        apply("Blow");

        assertThat(errors).hasSize(2).allMatch(error -> error.contains("boom") && !error.contains("plugin 'b'"));
        assertThat(errors.get(0)).contains("the wrapper of plugin 'a' failed");
        assertThat(goblin.get(HEALTH)).isEqualTo(100);
    }

    @Test
    void nextCannotBeKept() {
        List<DoubleSupplier> kept = new ArrayList<>();
        game.patch(Calculation.around("blow", (in, next) -> kept.add(next) ? 0 : 1));
        apply("Blow");

        mistake(() -> kept.get(0).getAsDouble(), "only while its wrapper runs");
    }

    @Test
    void listenersFollowTheSameOrderForEachEvent() {
        game.on(AttributeEvent.class, 3, event -> log.add("added"));
        game.load(
                plugin("base").on(AttributeEvent.class, 5, event -> log.add("base")),
                plugin("other").on(TagEvent.class, 99, event -> log.add("tag")),
                plugin("child", "base").on(AttributeEvent.class, -9, event -> log.add("child")),
                plugin("free", "other").on(AttributeEvent.class, event -> log.add("free")));
        game.on(AttributeEvent.class, event -> log.add("plain"));
        apply("Blow");

        assertThat(log).containsExactly("free", "plain", "added", "base", "child");
    }

    @Test
    void listenersComeByIdAsWrappersDoWhateverOrderThePluginsLoadIn() {
        game.load(
                plugin("z").on(AttributeEvent.class, event -> log.add("z")),
                plugin("a", "z").on(AttributeEvent.class, event -> log.add("a")),
                plugin("m").on(AttributeEvent.class, event -> log.add("m")));
        apply("Blow");

        assertThat(log).containsExactly("m", "z", "a");
    }

    @Test
    void aPluginThatIsInstalledLateListensWhereAFreshStartPutsIt() {
        Source scripts = Source.named(Source.SCRIPTS).on(AttributeEvent.class, event -> log.add("scripts"));
        game.load(scripts);
        game.on(AttributeEvent.class, event -> log.add("added"));
        game.swap(List.of(plugin("a").on(AttributeEvent.class, event -> log.add("a")), scripts), List.of("scripts"));
        apply("Blow");

        assertThat(log).containsExactly("a", "scripts", "added");
    }

    private static Source withoutSpeed() {
        return Source.ofPlugin("lame", List.of())
                .patch(
                        AttributeSet.KIND,
                        "Legs",
                        old -> AttributeSet.named("Legs").with("Stride", 1).build());
    }

    @Test
    void aMistakeAboutAnAttributeThatAPatchRemovedNamesThatPatch() {
        String[] blame = {"The patch of attribute set 'Legs' by plugin 'lame'", "removes the attribute 'Speed'."};
        mistake(() -> game.load(withoutSpeed()), blame);

        Source slow = Source.named("slow")
                .add(lasting("Slow", Modifier.add(SPEED, -5)).build());
        mistake(() -> game.load(slow, withoutSpeed()), "effect 'Slow' names an unknown attribute", blame[0], blame[1]);

        game.allowStateLoss(true);
        game.load(withoutSpeed());
        mistake(() -> goblin.get(SPEED), blame);
        mistake(() -> hero.addSet("Legs", Map.of(SPEED, 3)), blame);
    }
}
