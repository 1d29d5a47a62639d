package dev.cantrip.script.exports;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.Feature;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.binding.Printer;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.SharedEngine;
import dev.cantrip.script.module.PluginRequirement;
import dev.cantrip.script.testing.TestExports;
import dev.cantrip.tag.TagList;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.World;
import dev.cantrip.world.rules.Declared;
import dev.cantrip.world.rules.FeatureSet;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** Declares what {@code 'cantrip'} exports besides the game's features: tags, listeners, files, tests and the console. */
public final class ScriptExports implements Feature {
    public static final ObjectType<ScriptConsole> CONSOLE = ObjectType.of(
                    "Console",
                    ScriptConsole.class,
                    ObjectType.Style.THING,
                    "The type of `console`, through which scripts print.")
            .called("console");

    private static final Option<Replicate> REPLICATE =
            Option.of("replicate", Types.choice(Replicate.class), "").orElse(Replicate.ALL);

    private static final Declared DECLARED =
            Declared.of(new ScriptExports(), Source.named("script exports"), Declared.BUILT_IN);

    private ScriptExports() {}

    public static FeatureSet addedTo(FeatureSet features) {
        return features.plus(List.of(DECLARED));
    }

    /** Makes a context that has these exports, and the globals that Java supplies. */
    public static ScriptContext newContext(SharedEngine engine, Game game, Path root, ScriptConsole console) {
        var context = new ScriptContext(engine, game, root, console, ScriptExports::addedTo);
        Globals.install(context);
        return context;
    }

    @Override
    public void declare(Declarations game) {
        Members<World> exports = game.exports();
        exports.function(
                        "tags",
                        "Declares tags, and their ancestors with them. To hide them from clients, end with `{ replicate: 'owner' }` or `{ replicate: 'none' }`.",
                        "tags('State.Frozen', 'Damage.Cold')")
                .typed(
                        "(...names: string[]): void",
                        "(...namesAndOptions: [...string[], { replicate?: 'all' | 'owner' | 'none' }]): void")
                .handles(null, List.of(new Member.Parameter("names", Types.TEXT)), declaration(ScriptExports::tags));
        exports.function(
                        "on",
                        "Calls `listener` for every event of one type, or only for those that match a filter. Listeners with a higher `priority` run later, and the default is 0.",
                        """
                        on('attribute', { attribute: 'Health' }, ({ entity, to }) => console.log(entity.name, 'is at', to))
                        goblin.base.Health -= 5""")
                .typed(
                        "<K extends keyof Events>(type: K, filter: Filter<K>, listener: (event: Events[K]) => void, options?: { priority?: number }): void",
                        "<K extends keyof Events>(type: K, listener: (event: Events[K]) => void, options?: { priority?: number }): void")
                .handles(null, List.of(new Member.Parameter("type", Listening.EVENT_NAME)), declaration(Listening::on));
        exports.function(
                        "requirePlugin",
                        "Says that the project needs a plugin. It loads a bundled plugin, and fails if the plugin is missing or its version is outside `versions`, a range such as '^1.2.0'.",
                        "requirePlugin('combat-guards')")
                .handles(
                        null,
                        List.of(
                                new Member.Parameter("id", Types.TEXT),
                                new Member.Parameter("versions", Types.TEXT.optional())),
                        declaration(ScriptExports::requirePlugin));
        Patching.declare(exports);
        StoredState.declare(exports);
        FileImports.declare(exports);
        PluginExports.declare(game);
        TestExports.declare(game);
        declareConsole(game.members(CONSOLE));
    }

    private static void declareConsole(Members<ScriptConsole> console) {
        console.printed(self -> "console");
        declarePrinting(
                console,
                "log",
                "Prints values, with spaces between.",
                "'the goblin has', goblin.Health",
                ScriptConsole.Level.LOG);
        declarePrinting(console, "info", "The same as `log`.", "goblin.base", ScriptConsole.Level.LOG);
        declarePrinting(console, "debug", "The same as `log`.", "goblin.effects", ScriptConsole.Level.LOG);
        declarePrinting(
                console,
                "warn",
                "Prints values to standard error.",
                "'low health:', goblin.Health",
                ScriptConsole.Level.WARN);
        declarePrinting(
                console,
                "error",
                "Prints values to standard error. It does not stop the script.",
                "'no target'",
                ScriptConsole.Level.ERROR);
    }

    private static void declarePrinting(
            Members<ScriptConsole> console, String name, String sentence, String shown, ScriptConsole.Level level) {
        console.function(name, sentence, "console." + name + "(" + shown + ")")
                .typed("(...values: unknown[]): void")
                .handles(null, List.of(), (self, call) -> {
                    ScriptCall given = (ScriptCall) call;
                    List<Value> values = IntStream.range(0, call.count())
                            .mapToObj(i -> given.argument(i, "value").value())
                            .toList();
                    self.print(level, PluginExports.labelled(call, Printer.line(values, given.binding()::printer)));
                    return null;
                });
    }

    /** A function with no result, so that a check can go on past a mistake in it. */
    static BiFunction<World, Call, @Nullable Void> declaration(BiConsumer<Call, Origin> body) {
        return (world, call) -> {
            ScriptContext context = ScriptContext.of(call);
            Origin origin = context.caller();
            try {
                body.accept(call, origin);
            } catch (CantripException mistake) {
                context.mode().refuse(mistake.at(origin));
            }
            return null;
        };
    }

    private static void tags(Call call, Origin origin) {
        Argument last = call.argument(Math.max(0, call.count() - 1), "options");
        boolean hasOptions = call.count() > 1 && last.isObject();
        TagList list = TagList.of(IntStream.range(0, call.count() - (hasOptions ? 1 : 0))
                .mapToObj(i -> call.argument(i, "tag").string())
                .toArray(String[]::new));
        Replicate audience = hasOptions ? OptionsType.of(REPLICATE).read(last).get(REPLICATE) : Replicate.ALL;
        TagList.KeptTo keeper = audience == Replicate.OWNER ? TagList.KeptTo.OWNER : TagList.KeptTo.SERVER;
        ScriptContext.of(call).mode().declare("tags", audience == Replicate.ALL ? list : list.keptTo(keeper));
    }

    private static void requirePlugin(Call call, Origin origin) {
        Argument versions = call.argument(1, "versions");
        String id = Names.check("a plugin", call.argument(0, "id").string());
        ScriptContext.of(call)
                .mode()
                .require(new PluginRequirement(id, versions.isPresent() ? versions.string() : null, origin, false));
    }
}
