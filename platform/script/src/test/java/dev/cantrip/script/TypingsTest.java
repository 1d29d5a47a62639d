package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.script.prompt.Session;
import dev.cantrip.script.typings.Typings;
import dev.cantrip.script.typings.index.ApiIndex;
import dev.cantrip.script.typings.index.Topic;
import dev.cantrip.world.rules.FeatureSet;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the typings of Cantrip's own API true: to the real exports, to the released names, and in every example. */
class TypingsTest extends InWorkshop {
    /** Users' JSDoc may name any of these. */
    private static final String RELEASED_TYPES = """
            Tag Attribute Key StateName MappingName RuleNames Seconds Definition Ref Params Values Outcome Reason
            TagQuery Tagged AttributeSet AttributeOptions Optional AttributeSetOptions Change Executed Curve
            CurveOptions Magnitude AttributeMagnitude CaptureOptions Inputs Calculation Execution ExecutionInputs
            ExecutionOptions BaseChanges Outputs Random Guard Condition GuardInputs Op Modifier ExecutionEntry
            EffectOptions EffectStep Stacking Effect SpecOptions Spec Applied EffectView ActiveEffect Ability
            AbilityOptions Run EndedRun ActivateOptions SendOptions Machine MachineOptions State Transitions
            Transition Timeout Step UpdateStep Vec3 InputModifier InputTrigger Pipeline InputValues InputAction
            InputActionOptions InputContext Mapping Player Contexts Shape BodyOptions Body Volume ContainerOptions
            Container Hand View Entity SpawnOptions Snapshot Events Filter Scenario ScenarioParams SimOptions
            Estimate Metric Breakdown Variant Report Matchers""";

    private final ApiIndex api = ApiIndex.of(FeatureSet.BUILT_IN);

    private List<String> exported(String keywords) {
        return Pattern.compile("export (?:" + keywords + ") (\\w+)")
                .matcher(Typings.withAnyName(shop.game))
                .results()
                .map(found -> found.group(1))
                .distinct()
                .toList();
    }

    @Test
    void theTypingsDeclareExactlyTheRealExports() {
        shop.run("import * as api from 'cantrip'; for (const name in api) if (api[name]) console.log(name);");

        assertThat(exported("function|const")).containsExactlyInAnyOrderElementsOf(shop.printed);
    }

    @Test
    void everyReleasedTypeKeepsItsName() {
        assertThat(exported("type|interface")).contains(RELEASED_TYPES.split("\\s+"));
    }

    @Test
    void everythingHasASentenceAndEveryFunctionAnExampleThatRuns() {
        Session session = shop.arena();
        var checkpoint = shop.game.checkpoint();
        assertThat(api.topics())
                .filteredOn(topic -> !List.of("RuleNames", "Filter").contains(topic.owner()))
                .allSatisfy(topic -> {
                    assertThat(topic.sentence()).as(topic.path()).isNotBlank().doesNotContain("\n");
                    assertThat(!topic.example().isEmpty())
                            .as("an example for %s", topic.path())
                            .isEqualTo(topic.isFunction());
                    // The lab and plugins are above this module, so the lab's and the runtime's tests run theirs.
                    if (topic.name().equals("rulesVersion")) {
                        shop.write("version.js", Workshop.IMPORTS + topic.example());
                        assertThat(shop.read("version.js").mistakes()).isEmpty();
                    } else if (topic.isFunction() && !topic.path().matches("simulate|[pP]lugin(Settings|Data).*")) {
                        assertThat(topic.example()).contains(topic.name() + "(");
                        checkpoint.restore();
                        session.eval(topic.example().replaceAll("(?m)^const ", "var "));
                    }
                });
    }

    @Test
    void aTopicIsFoundThroughInheritance() {
        assertThat(api.topic("Entity", "has").orElseThrow())
                .extracting(Topic::owner, Topic::signatures, Topic::sentence, Topic::example)
                .containsExactly(
                        "Tagged",
                        List.of("has(query: TagQuery): boolean"),
                        "Tests its tags against a query.",
                        "goblin.has({ none: ['State.Burning'] })");
        assertThat(api.export("execution").orElseThrow().signatures())
                .containsExactly(
                        "execution(name: string, code: (c: ExecutionInputs) => void, options?: ExecutionOptions): Execution");
        assertThat(api.topic("Entity", "advance")).isEmpty();
    }

    @Test
    void narrowedTypingsNameTheGamesOwnWords() {
        shop.arena().eval("""
                machine('Mood', { states: { Calm: { states: { Idle: {} } } } });
                inputContext('Foot', [{ key: 'E', action: inputAction('Use'), name: 'UseKey' }]);
                """);
        shop.session().eval("effect('It\\'s $1 \\\\ */', {})");

        assertThat(Typings.of(shop.game).replaceAll("\\s+", " "))
                .contains("export type Tag = | 'State' | 'State.Burning';")
                .contains("export type Attribute = | 'Armor' | 'Attack' | 'Health' | 'Stats.Armor' |")
                .contains("effect: | 'Burn' | 'Fireball' | 'It\\'s $1 \\\\ */';")
                .contains("StateName = | 'Calm' | 'Idle';", "MappingName = | 'UseKey';", "| 'SpaceBar' |")
                .contains("machine: | 'Mood'; inputAction: | 'Use'; inputContext: | 'Foot';")
                .contains("ability: never;")
                .contains("readonly effect: string;");
        assertThat(Typings.withAnyName(shop.game))
                .contains("export type Tag = string;")
                .doesNotContain("'Mood'");
    }
}
