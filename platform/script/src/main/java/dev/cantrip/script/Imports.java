package dev.cantrip.script;

import dev.cantrip.attribute.Curve;
import dev.cantrip.data.DataTable;
import dev.cantrip.data.TagFile;
import dev.cantrip.data.UnrealFile;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.script.Arg.Options;
import dev.cantrip.tag.Tag;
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

/** The functions that read Unreal's files. */
final class Imports {
    private static final String ENCODING = "encoding";

    private final Realm realm;
    private final Set<String> imported = new HashSet<>();
    private @Nullable Value anyCase;

    Imports(Realm realm) {
        this.realm = realm;
    }

    Map<String, ApiFunction.Body> functions() {
        Map<String, ApiFunction.Body> functions = new LinkedHashMap<>();
        functions.put("importTags", this::tags);
        functions.put("importCurves", this::curves);
        functions.put("importAttributes", this::attributes);
        functions.put("importTable", this::table);
        functions.replaceAll((name, body) -> call -> firstTimeAside(call, body));
        return functions;
    }

    /** A file's size is its limit, not the top level's budget. Only once, so that an endless loop still meets that. */
    private Object firstTimeAside(Call call, ApiFunction.Body body) {
        Supplier<Object> work = () -> realm.wrappers().toScript(body.run(call));
        return imported.add(call.function() + call.arg(0, "path").string())
                ? realm.sandbox().run(Budget.ASIDE, work)
                : work.get();
    }

    private List<Tag> tags(Call call) {
        TagFile tags = file(call, call.options(1).options(ENCODING)).tags();
        realm.stage().declare(call.function(), tags.list());
        tags.skipped().forEach(notice -> realm.console().print(ScriptConsole.Level.WARN, Printer.escape(notice)));
        return tags.list().tags();
    }

    private Value curves(Call call) {
        Options options = call.options(1).options("interpolation", ENCODING);
        Curve.Interpolation interpolation = Literals.interpolation(options);
        return rowsOf(call, file(call, options).curves(interpolation));
    }

    private Value attributes(Call call) {
        Map<String, Double> values = new LinkedHashMap<>();
        file(call, call.options(1).options(ENCODING))
                .attributes()
                .forEach((attribute, base) -> values.put(attribute.name(), base));
        return byAnyCase(values);
    }

    private Value table(Call call) {
        Map<String, Value> rows = new LinkedHashMap<>();
        DataTable table = file(call, call.options(1).options(ENCODING)).dataTable();
        realm.sandbox().importedText().add(table);
        table.rows().forEach((name, row) -> rows.put(name, byAnyCase(row)));
        return rowsOf(call, rows);
    }

    private UnrealFile file(Call call, Options options) {
        // What a rule reads must be the same at every call, and must change only with a reload.
        if (realm.game().world().callStack().isBusy()) {
            throw new CantripException(call.function() + "() cannot be called from a rule or a listener."
                    + " Move it to the top level of a module, and keep its result in a constant.");
        }
        String path = call.arg(0, "path").string();
        SourceSection caller =
                realm.sandbox().places().innermostCall(realm.wrappers().bridge("probe"));
        return realm.sandbox()
                .files()
                .data(
                        caller == null ? null : caller.getSource().getPath(),
                        path,
                        options.has(ENCODING) ? charset(options.get(ENCODING)) : null);
    }

    private static Charset charset(Arg name) {
        try {
            return Charset.forName(name.string());
        } catch (IllegalArgumentException unknown) {
            throw name.mistake("must name an encoding such as 'windows-1251' or 'shift_jis', not "
                    + Names.quote(name.string()) + "."
                    + Names.nearest(name.string(), Charset.availableCharsets().keySet())
                            .map(nearest -> " Did you mean " + Names.quote(nearest) + "?")
                            .orElse(""));
        }
    }

    /** A missing cell may just be empty, but a missing row is a mistake that {@code ...rows.wlof} would hide. */
    private Value rowsOf(Call call, Map<String, ?> rows) {
        String path = call.arg(0, "path").string();
        ProxyExecutable describeMissing = arguments -> {
            String name = arguments[0].asString();
            return Names.quote(path) + " has no row " + Names.quote(name) + "." + Names.hint(name, rows.keySet());
        };
        return anyCase().execute(realm.wrappers().toScript(rows), describeMissing);
    }

    private Value byAnyCase(Map<String, ?> entries) {
        return anyCase().execute(realm.wrappers().toScript(entries));
    }

    private Value anyCase() {
        if (anyCase == null) {
            anyCase = realm.sandbox().library("any-case.js");
        }
        return anyCase;
    }
}
