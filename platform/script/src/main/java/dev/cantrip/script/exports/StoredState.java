package dev.cantrip.script.exports;

import static dev.cantrip.script.exports.ScriptExports.declaration;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cantrip.data.Saves;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.rename.NameChange;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.world.Entity;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.RulesVersion;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Declares the exports that carry stored state to other rules or another world. */
final class StoredState {
    private static final Option<Integer> FROM =
            Option.required("from", Types.INTEGER, "The version of the rules that stored it, or 0 if they had none.");
    private static final Option<Entity> ENTITY =
            Option.required("entity", WorldTypes.ENTITY, "The entity, as it has been loaded under the present rules.");
    private static final Option<Map<String, Double>> BASE = Option.required(
            "base", Types.NUMBER.byName(), "Its base values as they were stored, under the names that they had then.");
    private static final OptionsType OLD_VALUES = OptionsType.of(
            "OldValues",
            "What the `migrate` function of `rulesVersion` is given for one entity.",
            List.of(ENTITY, FROM, BASE));
    private static final OptionsType OLD_WORLD = OptionsType.of(FROM);
    private static final Option<String> NAME = Option.of("name", Types.TEXT, "By default, the one that it had.");

    private StoredState() {}

    static void declare(Members<World> exports) {
        declareRenaming(exports);
        declareVersion(exports);
        exports.action(
                        "exportEntity",
                        "Returns an entity and all its state as JSON, for `importEntity` to read. The entity stays in the world.",
                        "exportEntity(hero).length")
                .param("entity", WorldTypes.ENTITY)
                .returns(Types.TEXT, (world, entity) -> {
                    var bytes = new ByteArrayOutputStream();
                    Saves.write(entity.export(), bytes);
                    return bytes.toString(UTF_8);
                });
        exports.action(
                        "importEntity",
                        "Adds an exported entity to this world. Each of its timers has as long left as it had. Give a `name` if its own is taken.",
                        "importEntity(exportEntity(hero), { name: 'twin' })")
                .param("json", Types.TEXT)
                .param("options", OptionsType.of(NAME).orElse(OptionValues.NONE))
                .returns(
                        WorldTypes.ENTITY,
                        (world, json, options) -> world.importEntity(
                                Saves.readExport(new ByteArrayInputStream(json.getBytes(UTF_8))),
                                options.orNull(NAME)));
    }

    private static void declareVersion(Members<World> exports) {
        exports.function(
                        "rulesVersion",
                        "Gives the rules a version number. When state from a lower version is loaded, `migrateWorld` runs first, and then `migrate` runs for each entity to update its values.",
                        "rulesVersion(2, ({ entity, from, base }) => { if (from < 2) entity.base.Health = base.Health * 10; })")
                .handles(
                        null,
                        List.of(
                                new Member.Parameter("version", Types.INTEGER),
                                new Member.Parameter(
                                        "migrate",
                                        Types.handler("old", OLD_VALUES).optional()),
                                new Member.Parameter(
                                        "migrateWorld",
                                        Types.handler("old", OLD_WORLD).optional())),
                        declaration(StoredState::version));
    }

    private static void version(Call call, Origin origin) {
        int number = call.argument(0, "version").integer();
        Consumer<OptionValues> ofEntity = migration(call.argument(1, "migrate"), OLD_VALUES);
        Consumer<OptionValues> ofWorld = migration(call.argument(2, "migrateWorld"), OLD_WORLD);
        ScriptContext.of(call)
                .mode()
                .version(new RulesVersion(
                        number,
                        old -> ofEntity.accept(OptionValues.NONE
                                .with(ENTITY, old.entity())
                                .with(FROM, old.from())
                                .with(BASE, new TreeMap<>(old.base()))),
                        (world, from) -> ofWorld.accept(OptionValues.NONE.with(FROM, from)),
                        origin));
    }

    private static Consumer<OptionValues> migration(Argument given, OptionsType argument) {
        return given.isPresent() ? given.function().asConsumer(argument) : old -> {};
    }

    private static void declareRenaming(Members<World> exports) {
        exports.function(
                        "renamed",
                        "Maps old names to new ones, so that running worlds and saves keep their state after a rename. Keep the call for as long as such saves exist.",
                        "renamed({ attribute: { HitPoints: 'Health' }, effect: { Scorch: 'Burn' } })")
                .handles(
                        null,
                        List.of(new Member.Parameter(
                                "names", ValueType.of("{ [Kind in NameKind]?: Record<string, string> }"))),
                        declaration((call, origin) -> changeNames(
                                call,
                                "renamed",
                                (kind, names) -> names.entries().entrySet().stream()
                                        .map(each -> NameChange.of(
                                                kind,
                                                each.getKey(),
                                                each.getValue().string(),
                                                origin)))));
        exports.function(
                        "retired",
                        "Lists names that you have deleted from the rules, so that a reload or an old save may drop the state that it holds under them.",
                        "retired({ effect: ['OldCurse'], tag: ['State.Old'], plugin: ['dice'] })")
                .handles(
                        null,
                        List.of(new Member.Parameter(
                                "names", ValueType.of("{ [Kind in NameKind]?: readonly string[] }"))),
                        declaration((call, origin) -> changeNames(
                                call,
                                "retired",
                                (kind, names) -> names.oneOrMany().stream()
                                        .map(name -> NameChange.of(kind, name.string(), null, origin)))));
    }

    private static void changeNames(
            Call call, String function, BiFunction<String, Argument, Stream<NameChange>> reader) {
        Argument names = call.argument(0, "names");
        names.require(names.isObject(), "an object, keyed by kind");
        List<NameChange> changes = names.entries().entrySet().stream()
                .flatMap(each -> reader.apply(each.getKey(), each.getValue()))
                .toList();
        ScriptContext.of(call).mode().changeNames(function, changes);
    }
}
