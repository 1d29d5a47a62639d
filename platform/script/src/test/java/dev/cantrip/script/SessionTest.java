package dev.cantrip.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.prompt.Session;
import dev.cantrip.script.prompt.Session.Member;
import dev.cantrip.script.prompt.Session.Printed;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SessionTest extends InWorkshop {
    private Session session;

    @BeforeEach
    void openSession() {
        session = shop.arena();
    }

    private String eval(String input) {
        return session.eval(input).text();
    }

    private List<String> members(String... path) {
        return session.members(List.of(path)).stream().map(Member::name).toList();
    }

    @Test
    void theApiEntitiesAndRulesAreInScope() {
        assertThat(eval("goblin.apply(Fireball, { source: hero }); goblin.Health"))
                .isEqualTo("70");
        assertThat(eval("spawn('imp'); imp === world.entity('imp')")).isEqualTo("true");
        assertThat(eval("imp.destroy(); typeof imp")).isEqualTo("'undefined'");
        assertThatThrownBy(() -> eval("1;\n gobiln.Health"))
                .hasMessage("prompt:2:2  'gobiln' is not defined. Did you mean 'goblin'?");
    }

    @Test
    void aRuleCanBeDefinedAgainAndEveryReferenceFollows() {
        eval("var old = Fireball; effect('Fireball', { modifiers: [{ attribute: 'Health', subtract: 1 }] })");

        assertThat(eval("goblin.apply(old); goblin.Health")).isEqualTo("99");
    }

    @Test
    void aVariableLeftEmptyOrDeadGivesWayToItsName() {
        assertThatThrownBy(() -> eval("var goblin = spawn('goblin')")).hasMessageContaining("goblin");
        assertThat(eval("goblin.Health")).isEqualTo("100");

        eval("var imp = spawn('imp'); world.reset(); spawn('imp')");
        assertThat(eval("imp.exists")).isEqualTo("true");
    }

    @Test
    void playersAreInScopeAndPrint() {
        eval("addPlayer('guest').possess(hero); guest.contexts.push(inputContext('Foot', []))");

        assertThat(eval("guest")).isEqualTo("player guest as hero, in context Foot");
        assertThat(eval("guest.contexts"))
                .isEqualTo("{ current: 'Foot', stack: [{ name: 'Foot', priority: 0, since: 0 }] }");
        assertThat(session.globals()).contains(new Member("guest", Member.Kind.ENTITY, ""));
        assertThat(eval("var old = guest; guest.remove(); old")).isEqualTo("player guest (removed)");
    }

    @Test
    void aResultSaysWhatKindItIs() {
        assertThat(Stream.of(
                        "var x = 1", "Burn", "hero", "hero.apply(Fireball)", "hero.send('State')", "({ ok: true })"))
                .extracting(input -> session.eval(input).kind())
                .containsExactly(
                        Printed.Kind.NOTHING,
                        Printed.Kind.DEFINITION,
                        Printed.Kind.ENTITY,
                        Printed.Kind.SUCCESS,
                        Printed.Kind.REFUSAL,
                        Printed.Kind.VALUE);
    }

    @Test
    void ordinaryValuesPrintAsTheyAreWritten() {
        assertThat(eval("[1, -0, 0.1 + 0.2, 'it\\'s', null, undefined, { a: [], 'b c': {} }]"))
                .isEqualTo("[1, -0, 0.30000000000000004, 'it\\'s', null, undefined, { a: [], 'b c': {} }]");
        assertThat(eval("[new Map([[1, 2]]), new Set('a'), new (class Die {})(), /a/g, function roll() {}, spawn]"))
                .isEqualTo("[Map { 1 => 2 }, Set { 'a' }, Die {}, /a/g, [function roll], [function spawn]]");
        assertThat(eval("var loop = { get bad() { throw 1; } }; loop.me = loop"))
                .isEqualTo("{ bad: [getter], me: [circular] }");
        assertThat(eval("new Array(1e9)")).endsWith(" … 999999900 more,\n]");
        assertThat(eval("'\\x1b[2J\\x9b'")).isEqualTo("'\\u001b[2J\\x9b'");
    }

    @Test
    void apiObjectsPrintInTheirOwnWords() {
        eval("var burn = goblin.apply(Burn, { source: hero, params: { Heat: 2 } }).active; world.advance(1)");

        assertThat(eval("goblin")).isEqualTo("goblin { Health: 97, Attack: 45, Armor: 25 } [State.Burning]");
        assertThat(eval("[world.entities, `${hero}`, goblin.base]"))
                .isEqualTo("[[hero, goblin], 'hero', { Health: 97, Attack: 45, Armor: 25 }]");
        assertThat(eval("burn")).isEqualTo("Burn on goblin, from hero, 3s left, Heat 2");
        assertThat(eval("burn.remove(); burn")).isEqualTo("Burn on goblin, ended");
        assertThat(eval("Burn")).isEqualTo("effect 'Burn'");
        assertThat(eval("hero.apply(Fireball)")).isEqualTo("ok");
        assertThat(eval("hero.apply(effect('Douse', { requires: 'State' }))")).startsWith("refused\n  tags: ");
        assertThat(eval("[world, world.snapshot(), curve({ 1: 2 })]"))
                .isEqualTo("[world at 1s with 2 entities, snapshot at 1s, linear curve { 1: 2 }]");
    }

    @Test
    void theConsolePrintsStringsBareAndEscapesControlCharacters() {
        eval(
                "console.log('hp', 5, ['a'], 'x\\ty\\x1b'); console.warn('%s has %d%%', 'hero', 50, '!'); console.error()");

        assertThat(shop.printed).containsExactly("hp 5 ['a'] x\ty\\x1b", "WARN hero has 50% !", "ERROR ");
    }

    @Test
    void inputIsIncompleteOnlyIfMoreLinesCouldFinishIt() {
        assertThat(List.of("f(", "effect('A', {", "[1,\n2", "1 +", "`a", "`${x} b", "/* it's", "if (x) {"))
                .noneMatch(session::isComplete);
        assertThat(List.of("", "goblin.destroy()", "1 // it's", "'open", "f(]", "}", "{ a: 1, b: 2 }"))
                .allMatch(session::isComplete);
        assertThat(eval("goblin.exists")).isEqualTo("true");
    }

    @Test
    void anObjectLiteralIsNotTakenForABlock() {
        assertThat(eval("{ a: 1, b: 2 }")).isEqualTo("{ a: 1, b: 2 }");
        assertThat(eval("{ var c = 3; c }")).isEqualTo("3");
    }

    @Test
    void namesAreListedWithTheirKinds() {
        eval("var roll = () => 4, party = { leader: hero }");

        assertThat(session.globals())
                .contains(
                        new Member("spawn", Member.Kind.FUNCTION, ""),
                        new Member("world", Member.Kind.VALUE, ""),
                        new Member("goblin", Member.Kind.ENTITY, ""),
                        new Member("Burn", Member.Kind.RULE, ""),
                        new Member("roll", Member.Kind.FUNCTION, ""),
                        new Member("Math", Member.Kind.VALUE, ""));
        assertThat(session.members(List.of("party", "leader")))
                .contains(
                        new Member("Armor", Member.Kind.ATTRIBUTE, ""),
                        new Member("apply", Member.Kind.FUNCTION, "Entity"));
        assertThat(members("goblin", "base")).containsExactly("Health", "Attack", "Armor");
        assertThat(members("world", "random"))
                .containsExactly("next", "chance", "range", "int", "roll", "pick", "weighted", "shuffle");
        assertThat(members("world", "entities")).contains("map", "length");
        assertThat(members("goblin", "Armour")).isEmpty();
        assertThat(members("nobody")).isEmpty();
    }

    @Test
    void listingMembersRunsNoneOfTheUsersCode() {
        eval("""
                var spy = new Proxy({}, { get: (_, trap) => { console.log(trap); } });
                var trap = new Proxy({ a: 1 }, spy), revocable = Proxy.revocable({}, spy).proxy;
                var heir = Object.create(trap, { own: { value: 1 } }), lazy = { get x() { console.log('x'); } };
                void Object.defineProperty(globalThis, 'dial', { get() { console.log('dial'); } });
                """);

        session.globals();
        assertThat(members("heir")).containsExactly("own");
        assertThat(members("lazy")).containsExactly("x");
        assertThat(List.of(
                        members("trap"),
                        members("trap", "a"),
                        members("revocable"),
                        members("lazy", "x"),
                        members("dial")))
                .allMatch(List::isEmpty);
        assertThat(shop.printed).isEmpty();
    }

    @Test
    void aTestRunsAtOnceAndLeavesTheWorldAlone() {
        assertThat(eval("test('fresh', () => { spawn('goblin'); world.advance(9); })"))
                .isEqualTo("'passed: fresh'");
        assertThatThrownBy(() -> eval("test('wrong', () => expect(1).toBe(2))"))
                .hasMessageContaining("expected 1 to be 2");
        assertThat(eval("[world.time, goblin.Health]")).isEqualTo("[0, 100]");
    }

    @Test
    void aRequiredPluginIsAskedForAtOnce() {
        eval("requirePlugin('armor', '1.x')");

        assertThat(shop.required)
                .extracting(PluginRequirement::id, PluginRequirement::versions)
                .containsExactly(tuple("armor", "1.x"));
    }
}
