package dev.cantrip.script.exports;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Curve;
import dev.cantrip.data.DataTable;
import dev.cantrip.data.TagFile;
import dev.cantrip.data.UnrealFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.member.Members;
import dev.cantrip.feature.member.Signature;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.failure.ControlCharacters;
import dev.cantrip.world.World;
import java.nio.charset.Charset;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyExecutable;
import org.jspecify.annotations.Nullable;

/** The functions that read Unreal's files, for one context. */
final class FileImports {
    private static final Option<Charset> ENCODING = Option.of(
            "encoding",
            ValueType.<Charset>of("string").reads(FileImports::charset),
            "Such as 'windows-1251'. Default: a byte-order mark decides; else UTF-8 if valid; else Windows-1252.");
    private static final OptionsType FILE =
            OptionsType.of("FileOptions", "How to read a data file.", List.of(ENCODING));
    private static final OptionsType CURVES = OptionsType.of(WorldTypes.INTERPOLATION, ENCODING);

    private final ScriptContext context;
    private final Binding binding;
    private final Set<String> imported = new HashSet<>();
    private @Nullable Value anyCase;

    private interface Reader {
        Value read(FileImports imports, UnrealFile file, String path, OptionValues options);
    }

    private FileImports(ScriptContext context) {
        this.context = context;
        this.binding = context.binding();
    }

    static void declare(Members<World> exports) {
        declare(
                exports.function(
                        "importTags",
                        "Declares the tags and redirects of an Unreal tag file, and returns the names that it lists, each once.",
                        "importTags('data/Tags.ini')"),
                FILE,
                "Tag[]",
                FileImports::tags);
        declare(
                exports.function(
                        "importCurves",
                        "Reads an Unreal curve table, as CSV or JSON: a curve for each row, by its name.",
                        "importCurves('data/Curves.csv', { interpolation: 'step' })['Zap.Damage'].at(7)"),
                CURVES,
                "Record<string, Curve>",
                FileImports::curves);
        declare(
                exports.function(
                        "importAttributes",
                        "Reads the base values of an Unreal attribute metadata table, for `spawn` or `addSet`.",
                        "importAttributes('data/Attributes.csv')"),
                FILE,
                "Values",
                FileImports::attributes);
        declare(
                exports.function(
                                "importTable",
                                "Reads any other table, by row name and column. `Cell` tells the type checker what its cells hold.",
                                "importTable('data/Monsters.csv').troll")
                        .typed("<Cell extends number | boolean | string = number | boolean | string>"
                                + "(path: string, options?: FileOptions): Record<string, Record<string, Cell>>"),
                FILE,
                "unknown",
                FileImports::table);
    }

    private static void declare(Signature<World> function, OptionsType options, String result, Reader reader) {
        function.handles(
                Types.ANY.typed(result),
                List.of(new Member.Parameter("path", Types.TEXT), new Member.Parameter("options", options.optional())),
                (world, call) -> ScriptContext.of(call)
                        .part(FileImports.class, FileImports::new)
                        .read((ScriptCall) call, options, reader));
    }

    /** A file's size is its limit, not the top level's budget. Only once, so that an endless loop still meets that. */
    private Argument read(ScriptCall call, OptionsType type, Reader reader) {
        String path = call.argument(0, "path").string();
        OptionValues options = type.read(call.argument(1, "options"));
        // What a rule reads must be the same at every call, and must change only with a reload.
        if (context.game().world().calls().isBusy()) {
            throw new CantripException(call.function() + "() cannot be called from a rule or a listener."
                    + " Move it to the top level of a module, and keep its result in a constant.");
        }
        Supplier<Value> work = () -> {
            SourceSection caller = binding.innermostCall();
            UnrealFile file = context.sandbox()
                    .files()
                    .data(caller == null ? null : caller.getSource().getPath(), path, options.orNull(ENCODING));
            return reader.read(this, file, path, options);
        };
        return binding.argument(
                imported.add(call.function() + path) ? context.sandbox().run(Budget.ASIDE, work) : work.get(), path);
    }

    private Value tags(UnrealFile file, String path, OptionValues options) {
        TagFile tags = file.tags();
        context.mode().declare("importTags", tags.list());
        tags.skipped()
                .forEach(notice -> context.console().print(ScriptConsole.Level.WARN, ControlCharacters.escape(notice)));
        return binding.toValue(out -> WorldTypes.TAG.list().write(tags.list().tags(), out));
    }

    private Value curves(UnrealFile file, String path, OptionValues options) {
        Map<String, Curve> curves = file.curves(options.get(WorldTypes.INTERPOLATION));
        return rows(
                path,
                curves.keySet(),
                binding.toValue(out -> WorldTypes.CURVE.byName().write(curves, out)));
    }

    private Value attributes(UnrealFile file, String path, OptionValues options) {
        Map<Attribute, Double> values = file.attributes();
        return anyCase().execute(binding.toValue(out -> Types.DATA.write(values, out)));
    }

    private Value table(UnrealFile file, String path, OptionValues options) {
        DataTable table = file.dataTable();
        context.sandbox().importedText().add(table);
        Map<String, Argument> rows = new LinkedHashMap<>();
        table.rows()
                .forEach((name, row) -> rows.put(
                        name,
                        binding.argument(anyCase().execute(binding.toValue(out -> Types.DATA.write(row, out))), name)));
        return rows(
                path, rows.keySet(), binding.toValue(out -> Types.ANY.byName().write(rows, out)));
    }

    private static Charset charset(Argument name) {
        try {
            return Charset.forName(name.string());
        } catch (IllegalArgumentException unknown) {
            throw name.mistake("must name an encoding such as 'windows-1251' or 'shift_jis', not "
                    + Names.quote(name.string())
                    + "."
                    + Names.nearest(name.string(), Charset.availableCharsets().keySet())
                            .map(nearest -> " Did you mean " + Names.quote(nearest) + "?")
                            .orElse(""));
        }
    }

    /** A missing cell may just be empty, but a missing row is a mistake that {@code ...rows.wlof} would hide. */
    private Value rows(String path, Set<String> names, Value rows) {
        ProxyExecutable describeMissing = arguments -> {
            String name = arguments[0].asString();
            return Names.quote(path) + " has no row " + Names.quote(name) + "." + Names.hint(name, names);
        };
        return anyCase().execute(rows, describeMissing);
    }

    private Value anyCase() {
        if (anyCase == null) {
            anyCase = context.sandbox().library("any-case.js");
        }
        return anyCase;
    }
}
