package dev.cantrip.script;

import dev.cantrip.ability.Ability;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.effect.Effect;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.rename.NameChange;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.state.Machine;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.Trait;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** What {@code 'cantrip'} exports. */
final class Exports {
    /** Needed before any realm exists, to write the module's text. A test holds them to the table and the typings. */
    static final List<String> NAMES = List.of("""
            tags attributeSet curve calculation execution guard effect ability spawn world explain on requirePlugin
            test promptScope expect machine inputAction inputContext addPlayer
            importTags importCurves importAttributes importTable
            scenario simulate renamed retired
            """.split("\\s"));

    private final Realm realm;
    private final Shapes shapes;
    private final Map<String, Object> table = new LinkedHashMap<>();
    private @Nullable Listening listening;
    private @Nullable Value assertions;

    private Exports(Realm realm) {
        this.realm = realm;
        shapes = Shapes.register(realm);
        var definers = new Definers(realm, shapes);
        declaration("tags", this::tags);
        function("attributeSet", definers::attributeSet);
        function("curve", Exports::curve);
        function("calculation", definers::calculation);
        function("execution", definers::execution);
        function("guard", definers::guard);
        function("effect", definers::effect);
        function("ability", definers::ability);
        function("machine", definers::machine);
        function("inputAction", definers::inputAction);
        function("inputContext", definers::inputContext);
        function(
                "addPlayer",
                call -> realm.world("addPlayer()")
                        .players()
                        .add(call.arg(0, "name").string()));
        function("spawn", this::spawn);
        table.put("world", WorldShapes.register(realm));
        function("explain", this::explain);
        declaration("on", this::on);
        declaration("requirePlugin", this::requirePlugin);
        declaration("renamed", this::renamed);
        declaration("retired", this::retired);
        new Imports(realm).functions().forEach(this::function);
        function("test", this::test);
        declaration("promptScope", (call, origin) -> realm.stage().takePromptScope());
        function("expect", this::expect);
        function("scenario", definers::scenario);
        function("simulate", new Scenarios(realm)::simulate);
    }

    static Map<String, Object> of(Realm realm) {
        return new Exports(realm).table;
    }

    private void function(String name, ApiFunction.Body body) {
        table.put(name, new ApiFunction(name, realm.wrappers(), body));
    }

    /** A function with no result, so that a check can go on past a mistake in it. */
    private void declaration(String name, BiConsumer<Call, Origin> body) {
        function(name, call -> {
            Origin origin = realm.caller();
            try {
                body.accept(call, origin);
            } catch (CantripException mistake) {
                realm.stage().refuse(mistake.at(origin));
            }
            return null;
        });
    }

    private void tags(Call call, Origin origin) {
        String[] names = IntStream.range(0, call.values().size())
                .mapToObj(i -> call.arg(i, "tag").string())
                .toArray(String[]::new);
        realm.stage().declare("tags", TagList.of(names));
    }

    private static Curve curve(Call call) {
        Map<Double, Double> points = new HashMap<>();
        Literals.byNumber(call.arg(0, "points")).forEach((x, y) -> points.put(x, y.number()));
        return Curve.of(points, Literals.interpolation(call.options(1)));
    }

    private Entity spawn(Call call) {
        World world = realm.world("spawn()");
        Arg name = call.arg(0, "name");
        boolean named = name.isString() || call.values().size() > 1;
        Options options = call.options(named ? 1 : 0)
                .options("sets", "attributes", "tags", "effects", "abilities", "machines", "body", "container");
        List<Trait> traits = new ArrayList<>();
        options.each("sets", set -> traits.add(realm.ruleOf(set, AttributeSet.KIND)));
        Literals.values(options.get("attributes"))
                .forEach((attribute, base) -> traits.add(Trait.value(attribute, base)));
        traits.add(Trait.tags(Literals.strings(options.get("tags"))));
        BodyReader.read(options).ifPresent(traits::add);
        options.each("abilities", ability -> traits.add(realm.ruleOf(ability, Ability.KIND)));
        options.each("effects", effect -> traits.add(realm.ruleOf(effect, Effect.KIND)));
        options.each("machines", machine -> traits.add(realm.ruleOf(machine, Machine.KIND)));
        Trait[] all = traits.toArray(Trait[]::new);
        return named ? world.spawn(name.string(), all) : world.spawn(all);
    }

    private String explain(Call call) {
        World world = realm.world("explain()");
        if (call.values().isEmpty()) {
            return Explanations.explain(world);
        }
        Entity entity = Literals.entity(call.arg(0, "entity"));
        return Explanations.explain(
                        entity, Attribute.of(call.arg(1, "attribute").string()))
                .render();
    }

    private void on(Call call, Origin origin) {
        if (listening == null) {
            listening = new Listening(realm, shapes);
        }
        listening.on(call, origin);
    }

    private void requirePlugin(Call call, Origin origin) {
        Arg versions = call.arg(1, "versions");
        String id = Names.check("a plugin", call.arg(0, "id").string());
        realm.stage().require(new PluginRequirement(id, versions.isPresent() ? versions.string() : null, origin));
    }

    private void renamed(Call call, Origin origin) {
        List<NameChange> changes = new ArrayList<>();
        byKind(call)
                .forEach((kind, names) -> names.entries()
                        .forEach((from, to) -> changes.add(NameChange.of(kind, from, to.string(), origin))));
        realm.stage().changeNames("renamed", changes);
    }

    private void retired(Call call, Origin origin) {
        List<NameChange> changes = new ArrayList<>();
        byKind(call)
                .forEach((kind, names) -> names.oneOrMany()
                        .forEach(name -> changes.add(NameChange.of(kind, name.string(), null, origin))));
        realm.stage().changeNames("retired", changes);
    }

    private static Map<String, Arg> byKind(Call call) {
        Arg names = call.arg(0, "names");
        names.require(names.isObject(), "an object, keyed by kind");
        return names.entries();
    }

    private @Nullable String test(Call call) {
        String name = Printer.escape(call.arg(0, "name").string());
        return realm.stage()
                .test(new TestCase(
                        realm, name, realm.caller(), call.arg(1, "body").function()));
    }

    private Value expect(Call call) {
        Wrappers wrappers = realm.wrappers();
        if (assertions == null) {
            ProxyExecutable show = values -> wrappers.printer().brief(values[0]);
            ProxyExecutable hasIdentity = values -> wrappers.hasIdentity(values[0]);
            var unknown = new ApiFunction("expect", wrappers, asked -> {
                String name = asked.arg(0, "matcher").string();
                List<String> known = List.of(Literals.strings(asked.arg(1, "matchers")));
                throw new CantripException(
                        "expect() has no matcher " + Names.quote(name) + "." + Names.hint(name, known));
            });
            assertions = realm.sandbox().library("expect.js", show, hasIdentity, unknown);
        }
        return assertions.invokeMember("expect", call.arg(0, "value").value());
    }
}
