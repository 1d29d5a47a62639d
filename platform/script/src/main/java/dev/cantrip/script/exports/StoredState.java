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
            Option.required("from", Types.INTEGER, "The version that it was stored under; 0 if the rules had none.");
    private static final Option<Entity> ENTITY =
            Option.required("entity", WorldTypes.ENTITY, "The entity, as the present rules have read it.");
    private static final Option<Map<String, Double>> BASE = Option.required(
            "base", Types.NUMBER.byName(), "Its base values as they were stored, under their names of that time.");
    private static final OptionsType OLD_VALUES =
            OptionsType.of("OldValues", "What a migration is given for one entity.", List.of(ENTITY, FROM, BASE));
    private static final OptionsType OLD_WORLD = OptionsType.of(FROM);
    private static final Option<String> NAME = Option.of("name", Types.TEXT, "By default, the one that it had.");

    private StoredState() {}

    static void declare(Members<World> exports) {
        declareRenaming(exports);
        declareVersion(exports);
        exports.action(
                        "exportEntity",
                        "Gives an entity with all that it carries, as JSON for `importEntity`.",
                        "exportEntity(hero).length")
                .param("entity", WorldTypes.ENTITY)
                .returns(Types.TEXT, (world, entity) -> {
                    var bytes = new ByteArrayOutputStream();
                    Saves.write(entity.export(), bytes);
                    return bytes.toString(UTF_8);
                });
        exports.action(
                        "importEntity",
                        "Adds an exported entity to this world, with as long left on each timer as it had.",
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
                        "Gives the rules a version, and a function that brings each entity from an older save, export or reload up to it.",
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
                        "Moves what running worlds and saves hold under old names to new ones. Keep it for as long as such saves exist.",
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
                        "Lets a reload or a save drop what is held under these names, once the rules no longer have them.",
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
