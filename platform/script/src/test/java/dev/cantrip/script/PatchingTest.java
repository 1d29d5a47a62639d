package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.Calculation;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Magnitude;
import dev.cantrip.effect.Modifier;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Patch;
import dev.cantrip.world.Source;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Patches that cross between Java and scripts. Those within scripts are in {@code patches.test.js}. */
class PatchingTest extends InWorkshop {
    private static final Attribute HEALTH = Attribute.of("Health");

    private void loadJavaRules() {
        shop.game.load(Source.ofPlugin("fire", List.of())
                .tags("State.Wet")
                .add(AttributeSet.named("Stats")
                        .with("Health", AttributeOptions.base(100).min(0).max("Most"))
                        .with("Most", 500)
                        .preChange(change -> Math.floor(change.to()))
                        .build())
                .add(Calculation.named("half").computes(in -> 0.5))
                .add(Effect.named("Burn")
                        .duration(2)
                        .period(1)
                        .requires(TagQuery.none("State.Wet"))
                        .modifiers(Modifier.subtract(HEALTH, 3), Modifier.subtract(HEALTH, Magnitude.of(in -> 1.25)))
                        .build()));
    }

    @Test
    void aScriptReadsAndChangesRulesThatAreDefinedInJava() {
        loadJavaRules();
        shop.run(Workshop.IMPORTS + """
                patch('attributeSet', 'Stats', (old) => ({ ...old, Health: { ...old.Health, base: old.Most / 2 } }));
                patch('effect', 'Burn', (old) => ({
                  ...old,
                  duration: old.duration + 1,
                  modifiers: old.modifiers.map((m) => (typeof m.subtract === 'number' ? { ...m, subtract: m.subtract * 2 } : m)),
                }));
                export default () => {
                  const dry = spawn({ sets: ['Stats'] });
                  dry.apply('Burn');
                  world.advance(9);
                  console.log(dry.Health, spawn({ sets: ['Stats'], tags: ['State.Wet'] }).apply('Burn').ok);
                };
                """);

        // 250 - 3 × (6 + 1.25), which the set's hook rounds down.
        assertThat(shop.printed).containsExactly("228 false");
        assertThat(shop.game.registry().patchesOf(shop.game.registry().get(Effect.KIND, "Burn")))
                .flatMap(Patch.Applied::options)
                .containsExactly("duration", "modifiers");
    }

    @Test
    void everyOptionSurvivesATripThroughJavaAndAScript() {
        shop.write("main.js", Workshop.IMPORTS + """
                tags('A.B', 'C', 'Turn');
                attributeSet('Stats', { Health: { base: 9, min: 1, max: 'Most', round: 'down', whenMaxChanges: 'share' }, Most: 10 });
                execution('cut', () => {});
                effect('Other', { duration: 1 });
                effect('All', {
                  duration: curve({ 1: 2, 5: 9 }), period: { param: 'P' }, executeOnApply: true, partialTick: true, resume: 'reset',
                  modifiers: [{ attribute: 'Health', multiply: { source: 'Most' }, when: 'C', against: { none: ['A'] }, channel: 2 }],
                  executions: ['cut'], params: { P: 1, Word: 'w' }, tags: ['A.B'], grants: ['C'], abilities: ['Dash'], cues: ['C'],
                  requires: 'A', guard: () => true, chance: 0.5, activeWhile: { any: ['A'] }, removedWhen: 'C', removes: 'A', immuneTo: 'C',
                  adjusts: [{ when: 'dealt', duration: 2 }], exclusive: { group: 'A', strength: 3 }, stacking: { limit: 3 },
                  endsWithSource: true, followUps: { expired: ['Other'] }, on: { A: () => {} }, start() {}, tick() {}, end() {},
                  clock: 'Turn', procs: [{ when: 'taken', run() {} }],
                });
                ability('Dash', {
                  tags: ['A'], cost: { Health: 2 }, cooldown: 3, charges: 2, sharedCooldowns: { C: 1 }, commitAt: 0.5, trigger: 'C',
                  effects: ['Other'], blocks: 'A', speed: 2, timeline: { 1: () => {} }, net: 'confirmed', clientParams: { Aim: [0, 1] },
                });
                """);
        shop.load("main.js");
        List<Definition> rules = shop.game.registry().all();
        Source source = Source.named("copies");
        rules.stream()
                .filter(rule -> rule.name().matches("Stats|All|Dash"))
                .forEach(rule -> source.patch(rule.kind(), rule.name(), same -> same));
        shop.game.load(source);
        shop.session().eval("""
                patch('attributeSet', 'Stats', (old) => old); patch('effect', 'All', (old) => old); patch('ability', 'Dash', {});
                """);

        List<Definition> copies = shop.game.registry().all();
        assertThat(copies).filteredOn(copy -> !rules.contains(copy)).hasSize(3);
        assertThat(copies.stream().<Map<String, String>>map(Definition::describe))
                .containsExactlyElementsOf(
                        rules.stream().map(Definition::describe).toList());
        assertThat(((AttributeSet) copies.get(0)).attributes()).isEqualTo(((AttributeSet) rules.get(0)).attributes());
    }

    @Test
    void aMistakeIsShownAtThePatchThatMadeIt() {
        String rule = Workshop.IMPORTS + "effect('Burn', { duration: 2 });\n";
        assertThat(shop.failureOf(
                        rule + "patch('effect', 'Burn', { duration: 3 });\npatch('effect', 'Burn', { peroid: 1 });"))
                .contains("main.js:4:27", "Did you mean 'period'?");
        assertThat(shop.failureOf(rule
                        + "patch('effect', 'Burn', { grants: ['Nope'] });\npatch('effect', 'Burn', { duration: 3 });"))
                .contains("main.js:3:", "unknown tag 'Nope'");
        assertThat(shop.failureOf(rule + "patch('effect', 'Burn', (old) =>\n old.a.b);"))
                .contains("main.js:4:");
        assertThat(shop.failureOf(rule + "around('guard', 'x', () => true);"))
                .contains("main.js:3:", "There is no guard 'x' to wrap.");
        assertThat(shop.failureOf(rule + "export default () => patch('effect', 'Burn', {});"))
                .contains("patch() cannot be called from a function");
    }

    @Test
    void aScriptCannotPatchTheCodeOfJavaButCanWrapIt() {
        loadJavaRules();
        assertThat(shop.failureOf(Workshop.IMPORTS + "patch('calculation', 'half', { snapshot: {} });"))
                .contains("main.js:2", "defined in Java");
        shop.run(Workshop.IMPORTS + """
                around('calculation', 'half', (inputs, next) => next() * 8);
                effect('Jab', { modifiers: [{ attribute: 'Health', subtract: 'half' }] });
                export default () => console.log(spawn({ sets: ['Stats'], effects: ['Jab'] }).Health);
                """);

        assertThat(shop.printed).containsExactly("96");
    }
}
