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
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.feature.value.Argument;
import dev.cantrip.feature.value.Option;
import dev.cantrip.feature.value.OptionValues;
import dev.cantrip.feature.value.OptionsType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.script.ScriptConsole;
import dev.cantrip.script.binding.Binding;
import dev.cantrip.script.binding.ScriptCall;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.engine.Budget;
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
            "The file's encoding, such as 'windows-1251'. Default: what its byte-order mark says, or else UTF-8 if it is valid, or else Windows-1252.");
    private static final Option<String> SHEET =
            Option.of("sheet", Types.TEXT, "Which sheet of a workbook to read. Default: the first that is not hidden.");
    private static final Option<Object> KEY = Option.of(
            "key",
            ValueType.of("string").reads(Argument::string),
            "The column that names the rows. Default: the first column, or Name in JSON.");
    private static final Option<Object> KEY_OR_NONE = Option.of(
            "key",
            ValueType.of("string | false").reads(FileImports::keyOrNone),
            "The column that names the rows, or false to get the rows as an array. Default: the first column, or Name in JSON.");
    private static final Option<Boolean> STRUCTURES = Option.of(
            "structures",
            Types.BOOLEAN,
            "Reads cells such as `(X=1,Y=2)` as objects, arrays, tags and curves, instead of as text. Default false.");

    private static final OptionsType FILE =
            OptionsType.of("FileOptions", "How to read a data file.", List.of(SHEET, KEY, ENCODING));
    private static final OptionsType CURVES = OptionsType.of(
            "CurveFileOptions", "How to read a curve table.", List.of(WorldTypes.INTERPOLATION, SHEET, KEY, ENCODING));
    private static final OptionsType TABLE = OptionsType.of(
            "TableOptions", "How to read a data table.", List.of(STRUCTURES, SHEET, KEY_OR_NONE, ENCODING));

    private static final String PLAIN_CELL = "<Cell extends number | boolean | string = number | boolean | string>";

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
                        "Declares the tags and redirects in an Unreal tag file, a C++ file or a folder of them. Returns the names of those tags.",
                        "importTags('data/Tags.ini')"),
                FILE,
                "Tag[]",
                FileImports::tags);
        declare(
                exports.function(
                        "importCurves",
                        "Reads an Unreal curve table from CSV, JSON or a workbook. Returns a curve for each row, under the row's name.",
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
                                "Reads a data table from CSV, JSON or a workbook. Returns its cells by row name and then by column. `Cell` tells the type checker what the cells hold.",
                                "importTable('data/Monsters.csv').troll")
                        .typed(
                                "<Cell = any>(path: string, options: TableOptions & { key: false; structures: true }): Record<string, Cell>[]",
                                "<Cell = any>(path: string, options: TableOptions & { structures: true }): Record<string, Record<string, Cell>>",
                                PLAIN_CELL
                                        + "(path: string, options: TableOptions & { key: false }): Record<string, Cell>[]",
                                PLAIN_CELL
                                        + "(path: string, options?: TableOptions): Record<string, Record<string, Cell>>"),
                TABLE,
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

    /**
     * Reading a file does not count against the top level's time limit, since its size is limited. Reading the same
     * file again does, so that an endless loop is still stopped.
     */
    private Argument read(ScriptCall call, OptionsType type, Reader reader) {
        String path = call.argument(0, "path").string();
        OptionValues options = type.read(call.argument(1, "options"));
        // What a rule reads must be the same at every call, and must change only with a reload.
        if (context.game().world().calls().isBusy()) {
            throw new CantripException(call.function() + "() cannot be called from a rule or a listener."
                    + " Move it to the top level of a module, and keep its result in a constant.");
        }
        Supplier<Value> work = () -> {
            UnrealFile file = context.sandbox().files().data(caller(), path, options.orNull(ENCODING));
            file = options.refine(file, SHEET, UnrealFile::sheet);
            file = keyOf(options) instanceof String column ? file.key(column) : file;
            return reader.read(this, file, path, options);
        };
        return binding.argument(
                imported.add(call.function() + path + options.orNull(SHEET))
                        ? context.sandbox().run(Budget.ASIDE, work)
                        : work.get(),
                path);
    }

    private @Nullable String caller() {
        SourceSection caller = binding.innermostCall();
        return caller == null ? null : caller.getSource().getPath();
    }

    private static @Nullable Object keyOf(OptionValues options) {
        return options.orNull(options.has(KEY) ? KEY : KEY_OR_NONE);
    }

    private static Object keyOrNone(Argument given) {
        given.require(given.isString() || (given.isBoolean() && !given.bool()), "the name of a column, or false");
        return given.isString() ? given.string() : false;
    }

    private void narrow(String function, String path, OptionsType type, OptionValues options, Supplier<String> result) {
        Map<String, @Nullable Object> shaping = new LinkedHashMap<>();
        shaping.put(SHEET.name(), options.orNull(SHEET));
        shaping.put(KEY.name(), keyOf(options));
        if (type.options().contains(STRUCTURES)) {
            shaping.put(STRUCTURES.name(), options.orNull(STRUCTURES));
        }
        ImportTypings.of(context).add(function, path, type.name(), shaping, String.valueOf(caller()), result);
    }

    private Value tags(UnrealFile file, String path, OptionValues options) {
        TagFile tags = file.tags();
        context.mode().declare("importTags", tags.list());
        tags.skipped().forEach(notice -> context.console().print(ScriptConsole.Level.WARN, SafeText.of(notice)));
        return binding.toValue(out -> WorldTypes.TAG.list().write(tags.list().tags(), out));
    }

    private Value curves(UnrealFile file, String path, OptionValues options) {
        Map<String, Curve> curves = file.curves(options.get(WorldTypes.INTERPOLATION));
        narrow("importCurves", path, CURVES, options, () -> ImportTypings.byName(curves.keySet(), "Curve"));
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
        boolean isList = Boolean.FALSE.equals(keyOf(options));
        UnrealFile cells = options.find(STRUCTURES).orElse(false) ? file.structures() : file;
        DataTable table = isList ? cells.dataList() : cells.dataTable();
        narrow("importTable", path, TABLE, options, () -> {
            String row = ImportTypings.typeOf(table.rows().values());
            return isList
                    ? "Array<" + row + ">"
                    : ImportTypings.byName(table.rows().keySet(), row);
        });
        context.sandbox().importedText().add(table);
        Map<String, Argument> rows = new LinkedHashMap<>();
        table.rows()
                .forEach((name, row) -> rows.put(
                        name, binding.argument(anyCase().execute(binding.toValue(out -> writeCell(row, out))), name)));
        if (isList) {
            return binding.toValue(out -> Types.ANY.list().write(List.copyOf(rows.values()), out));
        }
        return rows(
                path, rows.keySet(), binding.toValue(out -> Types.ANY.byName().write(rows, out)));
    }

    private static void writeCell(@Nullable Object value, ValueWriter out) {
        if (value instanceof Curve curve) {
            WorldTypes.CURVE.write(curve, out);
        } else if (value instanceof List<?> items) {
            out.list(items.size());
            items.forEach(item -> writeCell(item, out));
        } else if (value instanceof Map<?, ?> fields) {
            out.fields(fields.size());
            fields.forEach((name, field) -> {
                out.text(name.toString());
                writeCell(field, out);
            });
        } else {
            Types.DATA.write(value, out);
        }
    }

    private static Charset charset(Argument name) {
        try {
            return Charset.forName(name.string());
        } catch (IllegalArgumentException unknown) {
            throw name.mistake("must name an encoding such as 'windows-1251' or 'shift_jis', not "
                    + Names.quote(name.string())
                    + "."
                    + Names.nearest(name.string(), Charset.availableCharsets().keySet())
                            .map(Names::didYouMean)
                            .orElse(""));
        }
    }

    /** A missing cell may just be empty, but a missing row is a mistake that {@code ...rows.wlof} would hide. */
    private Value rows(String path, Set<String> names, Value rows) {
        ProxyExecutable describeMissing = arguments -> {
            String name = arguments[0].asString();
            String hint = name.matches("length|map|forEach|filter|find|some|every|reduce|sort")
                    ? " It is an object of rows by name: Object.values() gives an array of them."
                    : Names.hint(name, names);
            return Names.quote(path) + " has no row " + Names.quote(name) + "." + hint;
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
