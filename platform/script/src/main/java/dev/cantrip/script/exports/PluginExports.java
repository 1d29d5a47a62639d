package dev.cantrip.script.exports;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.member.Call;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.script.context.PluginModules;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.module.PluginServices;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Declares what only a plugin's scripts can use: its settings and its data folder. It also labels what they print. */
final class PluginExports {
    private static final Option<Object> DEFAULT = Option.required(
            "default",
            ValueType.of("number | boolean | string | readonly string[]").reads(PluginExports::fallback),
            "Its value if the project sets none. The setting has the type of this value.");
    private static final Option<Double> MIN = Option.of("min", Types.NUMBER, "The lowest value that a number may have.")
            .orElse(Double.NEGATIVE_INFINITY);
    private static final Option<Double> MAX = Option.of(
                    "max", Types.NUMBER, "The highest value that a number may have.")
            .orElse(Double.POSITIVE_INFINITY);
    private static final Option<Boolean> INTEGER = Option.of(
                    "integer", Types.BOOLEAN, "Requires a number to be whole. Default false.")
            .orElse(false);
    private static final Option<List<String>> CHOICES = Option.of(
                    "choices", Types.TEXT.list(), "The only strings that are allowed.")
            .orElse(List.of());
    private static final Option<String> DESCRIPTION = Option.of(
                    "description", Types.TEXT, "The text that `cantrip plugin list` shows for the setting.")
            .orElse("");
    private static final OptionsType SETTING = OptionsType.of(
            "SettingOptions", "One setting of a plugin.", List.of(DEFAULT, MIN, MAX, INTEGER, CHOICES, DESCRIPTION));

    private static final ObjectType<PluginData> DATA = ObjectType.of(
                    "PluginData",
                    PluginData.class,
                    ObjectType.Style.THING,
                    "A plugin's data folder. A file's name has lower-case letters, digits, `-` and `_`, and ends in `.json`, `.txt` or `.csv`.")
            .called("the data folder");

    private PluginExports() {}

    static void declare(Declarations game) {
        game.exports()
                .function(
                        "pluginSettings",
                        "Declares the plugin's settings and returns their values. A value comes from `plugins/ID.settings.json`, or else is the default. Call it at the top level of a plugin's script.",
                        "const { share } = pluginSettings({ share: { default: 0.25, min: 0, max: 1 } })")
                .typed(
                        "<S extends Record<string, SettingOptions>>(settings: S): { [K in keyof S]: S[K]['default'] extends"
                                + " number ? number : S[K]['default'] extends boolean ? boolean : S[K]['default'] extends string"
                                + " ? string : string[] }")
                .handles(
                        Types.DATA,
                        List.of(new Member.Parameter("settings", SETTING.byName())),
                        (world, call) -> settings(call));
        game.exports()
                .function(
                        "pluginData",
                        "Returns the plugin's data folder, whose files are not affected by saves, undo or upgrades. Call it at the top level of a plugin's script.",
                        "const data = pluginData()")
                .handles(DATA, List.of(), (world, call) -> {
                    ScriptContext context = ScriptContext.of(call);
                    return new PluginData(
                            context.mode().plugin("pluginData").dataFolder(),
                            context.game().world());
                });
        Members<PluginData> data = game.members(DATA).printed(self -> "the data folder");
        data.function(
                        "read",
                        "Returns a file's text, or undefined if there is no such file. Call it at the top level or in a listener.",
                        "pluginData().read('scores.json')")
                .param("name", Types.TEXT)
                .returns(Types.TEXT.optional(), PluginData::read);
        data.action(
                        "write",
                        "Replaces a file with that text, whole or not at all. Call it in a listener.",
                        "data.write('scores.json', JSON.stringify([3, 1]))")
                .param("name", Types.TEXT)
                .param("text", Types.TEXT)
                .does(PluginData::write);
        data.action("delete", "Deletes a file, if it exists. Call it in a listener.", "data.delete('scores.json')")
                .param("name", Types.TEXT)
                .does(PluginData::delete);
    }

    /** What a script prints, with the id of its plugin, if it has one, before each line. */
    static String labelled(Call call, String text) {
        ScriptContext context = ScriptContext.of(call);
        PluginModules plugins = PluginModules.of(context);
        if (plugins.loading().isEmpty() && plugins.mains().isEmpty()) {
            return text;
        }
        String prefix =
                plugins.pluginAt(context.caller()).map(id -> "[" + id + "] ").orElse("");
        return prefix + text.replace("\n", "\n" + prefix);
    }

    private static Map<String, Object> settings(Call call) {
        PluginServices plugin = ScriptContext.of(call).mode().plugin("pluginSettings");
        Argument settings = call.argument(0, "settings");
        settings.require(settings.isObject(), "an object, keyed by name");
        Map<String, Object> values = new LinkedHashMap<>();
        settings.forEachEntry((name, given) ->
                values.put(name, setting(plugin, name, given.called(() -> "the setting " + Names.quote(name)))));
        return values;
    }

    private static Object setting(PluginServices plugin, String name, Argument given) {
        given.require(given.isObject(), "an object such as { default: 1 }");
        OptionValues options = SETTING.read(given);
        Object fallback = options.get(DEFAULT);
        List<Option<?>> unfit = fallback instanceof Double
                ? List.of(CHOICES)
                : fallback instanceof Boolean ? List.of(MIN, MAX, INTEGER, CHOICES) : List.of(MIN, MAX, INTEGER);
        for (Option<?> option : unfit) {
            if (given.entries().containsKey(option.name())) {
                CantripException mistake =
                        given.mistake("cannot have " + Names.quote(option.name()) + " with that type of default.");
                throw mistake.about(name);
            }
        }
        return plugin.setting(
                name,
                fallback,
                options.get(MIN),
                options.get(MAX),
                options.get(INTEGER),
                options.get(CHOICES),
                options.get(DESCRIPTION));
    }

    private static Object fallback(Argument given) {
        if (given.isNumber()) {
            return given.number();
        }
        if (given.isBoolean()) {
            return given.bool();
        }
        given.require(given.isString() || given.isArray(), "a number, a boolean, a string or an array of strings");
        return given.isString()
                ? given.string()
                : given.items().stream().map(Argument::string).toList();
    }
}
