package dev.cantrip.script;
import dev.cantrip.script.prompt.Session;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.script.ApiReference.Topic;
import dev.cantrip.script.prompt.Session.Member;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

/** Keeps the shipped typings true: to the real exports, to the real members, and in every example. */
class TypingsTest extends InWorkshop {
    private final ApiReference reference = ApiReference.shipped();

    private static boolean isCallable(Topic topic) {
        return topic.signature().matches("\\w+(<.*>)?\\(.*");
    }

    @Test
    void theTypingsDeclareExactlyTheRealExports() {
        shop.run("import * as api from 'cantrip'; for (const name in api) if (api[name]) console.log(name);");

        assertThat(Pattern.compile("export (?:function|const) (\\w+)")
                        .matcher(reference.typings())
                        .results()
                        .map(found -> found.group(1))
                        .distinct())
                .containsExactlyInAnyOrderElementsOf(shop.printed);
    }

    @Test
    void theTypingsDeclareExactlyTheRealMembers() {
        Session session = shop.arena();
        session.eval("""
                var seen = { Console: console, world, Entity: hero, Random: world.random, Curve: curve({ 1: 1 }), Effect: Burn };
                var keep = (type, object) => { seen[type] = object; };
                seen.Applied = goblin.apply(Burn);
                Object.assign(seen, { ActiveEffect: seen.Applied.active, Tagged: seen.Applied.tags, Definition: Stats });
                Object.assign(seen, { Spec: Burn.spec({ source: hero }), Snapshot: world.snapshot(), Outcome: hero.send('State') });
                goblin.apply(effect('Look', {
                  duration: 1, period: 1, tick: (c) => keep('EffectStep', c), guard: (c) => (keep('GuardInputs', c), true),
                  modifiers: [{ attribute: 'Health', add: (c) => (keep('Inputs', c), 1) }],
                  executions: [execution('look', ({ out }) => { keep('Outputs', out); keep('BaseChanges', out.source); })],
                }));
                hero.grant(ability('Peer', { activate: (run) => keep('Run', run) }));
                hero.activate(Peer);
                hero.addSet(attributeSet('Eyes', { Sight: 1 }, {
                  preChange: (c) => keep('Change', c), postExecute: (c) => keep('Executed', c),
                }));
                hero.apply(effect('Squint', { modifiers: [{ attribute: 'Sight', add: 1 }] }));
                hero.addMachine(machine('Mood', {
                  states: { Calm: { enter: (c) => keep('Step', c), update: (c) => keep('UpdateStep', c) } },
                }));
                Object.assign(seen, { Player: addPlayer('p'), Contexts: p.contexts, InputAction: inputAction('Wave') });
                spawn('bin', { body: { shape: { sphere: 1 } }, container: { volume: { box: [1, 1, 1] }, accepts: [] } });
                Object.assign(seen, { Body: bin.body, Container: bin.container, Hand: hero.hand });
                world.advance(1);
                """);
        List<Member> types = session.members(List.of("seen"));
        assertThat(types).hasSize(29);

        for (Member type : types) {
            List<String> declared = reference.topics().stream()
                    .filter(topic -> !topic.owner().isEmpty())
                    .map(Topic::name)
                    .distinct()
                    .filter(name -> reference.topic(type.name(), name).isPresent())
                    .toList();
            assertThat(session.members(List.of("seen", type.name())))
                    .as(type.name())
                    .filteredOn(member -> member.kind() != Member.Kind.ATTRIBUTE)
                    .allMatch(member ->
                            reference.topic(member.owner(), member.name()).isPresent())
                    .extracting(Member::name)
                    .containsExactlyInAnyOrderElementsOf(declared);
        }
    }

    @Test
    void theTypingsDeclareExactlyTheRealOptions() {
        Session session = shop.arena();
        Map.ofEntries(
                        Map.entry("EffectOptions", "effect('E', %s)"),
                        Map.entry("AbilityOptions", "ability('A', %s)"),
                        Map.entry("AttributeOptions", "attributeSet('S', { A: %s })"),
                        Map.entry("AttributeSetOptions", "attributeSet('S', { A: 1 }, %s)"),
                        Map.entry("ExecutionEntry", "effect('E', { executions: [%s] })"),
                        Map.entry("Stacking", "effect('E', { duration: 1, stacking: %s })"),
                        Map.entry("MachineOptions", "machine('M', %s)"),
                        Map.entry("State", "machine('M', { states: { A: %s } })"),
                        Map.entry("Transition", "machine('M', { always: %s })"),
                        Map.entry("InputActionOptions", "inputAction('I', %s)"),
                        Map.entry("Mapping", "inputContext('C', [{ action: 'I', ...%s }])"),
                        Map.entry("SpawnOptions", "spawn(%s)"),
                        Map.entry("SpecOptions", "hero.apply(Burn, %s)"),
                        Map.entry("SendOptions", "hero.send('State', %s)"),
                        Map.entry("ActivateOptions", "hero.activate(ability('A', {}), %s)"))
                .forEach((type, call) -> assertThat(reference.topics())
                        .filteredOn(topic -> topic.owner().equals(type))
                        .isNotEmpty()
                        .allSatisfy(option -> assertThatThrownBy(
                                        () -> session.eval(call.formatted("{ " + option.name() + ": Symbol() }")))
                                .hasMessageContaining("'" + option.name() + "' of")
                                .hasMessageContaining("must be")));
    }

    @Test
    void everyFunctionHasAnExampleThatRuns() {
        Session session = shop.arena();
        var checkpoint = shop.game.checkpoint();

        assertThat(reference.topics()).allSatisfy(topic -> {
            assertThat(topic.description()).isNotBlank().doesNotContain("\n");
            assertThat(!topic.example().isEmpty())
                    .as("an example for %s", topic)
                    .isEqualTo(isCallable(topic));
            // The lab is above this module, and its own tests run that example.
            if (isCallable(topic) && !topic.name().equals("simulate")) {
                assertThat(topic.example()).contains(topic.name() + "(");
                checkpoint.restore();
                session.eval(topic.example().replaceAll("(?m)^const ", "var "));
            }
        });
    }

    @Test
    void aTopicIsFoundThroughInheritance() {
        assertThat(reference.topic("Entity", "has"))
                .contains(new Topic(
                        "Tagged",
                        "has",
                        "has(query: TagQuery): boolean",
                        "Tests its tags against a query.",
                        "goblin.has({ none: ['State.Burning'] })"));
        assertThat(reference.topic("", "execution").orElseThrow().signature())
                .isEqualTo(
                        "execution(name: string, run: (c: ExecutionInputs) => void, options?: ExecutionOptions): Execution");
        assertThat(reference.topic("", "world").orElseThrow().signature()).isEqualTo("const world: { … }");
        assertThat(reference.topic("Entity", "advance")).isEmpty();
    }

    @Test
    void narrowedTypingsNameTheGamesOwnWords() {
        shop.arena().eval("""
                machine('Mood', { states: { Calm: { states: { Idle: {} } } } });
                inputContext('Foot', [{ key: 'E', action: inputAction('Use'), name: 'UseKey' }]);
                """);
        shop.session().eval("effect('It\\'s $1 \\\\ */', {})");

        assertThat(reference.typings(shop.game).replaceAll("\\s+", " "))
                .contains("export type Tag = | 'State' | 'State.Burning';")
                .contains("export type Attribute = | 'Armor' | 'Attack' | 'Health' | 'Stats.Armor' |")
                .contains("effect: | 'Burn' | 'Fireball' | 'It\\'s $1 \\\\ */';")
                .contains("StateName = | 'Calm' | 'Idle';", "MappingName = | 'UseKey';", "| 'SpaceBar' |")
                .contains("machine: | 'Mood'; inputAction: | 'Use'; inputContext: | 'Foot';")
                .contains("ability: never;")
                .contains("readonly effect: string;");
    }
}
