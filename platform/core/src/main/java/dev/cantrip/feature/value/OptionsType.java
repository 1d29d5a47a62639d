package dev.cantrip.feature.value;

import dev.cantrip.error.Names;
import dev.cantrip.world.References;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** An object that may have these options and no others. An absent one reads as if it were empty. */
public final class OptionsType extends ValueType<OptionValues> {
    private final String name;
    private final String sentence;
    private final List<Option<?>> options;
    private final List<String> names;
    private final boolean hasRequired;

    private OptionsType(String name, String sentence, List<Option<?>> options) {
        super(name.isEmpty() ? inPlace(options) : name);
        this.name = name;
        this.sentence = sentence;
        this.options = List.copyOf(options);
        names = new ArrayList<>();
        boolean anyRequired = false;
        for (Option<?> option : options) {
            names.add(option.name());
            anyRequired |= option.isRequired();
        }
        hasRequired = anyRequired;
    }

    /** One that the typings declare as an interface of that name. */
    public static OptionsType of(String name, String sentence, List<Option<?>> options) {
        return new OptionsType(name, sentence, options);
    }

    /** One that the typings write out wherever it is used. */
    public static OptionsType of(Option<?>... options) {
        return new OptionsType("", "", List.of(options));
    }

    private static String inPlace(List<Option<?>> options) {
        var text = new StringBuilder("{");
        for (Option<?> option : options) {
            text.append(text.length() == 1 ? " " : "; ").append(option.name());
            text.append(option.isRequired() ? ": " : "?: ").append(option.type().typing());
        }
        return text.append(" }").toString();
    }

    /** Empty unless the typings declare it. */
    public String name() {
        return name;
    }

    public String sentence() {
        return sentence;
    }

    @Override
    public List<Option<?>> options() {
        return options;
    }

    @Override
    public List<ValueType<?>> uses() {
        return options.stream().<ValueType<?>>map(Option::type).toList();
    }

    @Override
    public OptionValues read(Argument given) {
        if (!given.isPresent() && !hasRequired) {
            return OptionValues.NONE;
        }
        @Nullable Argument[] fields = new Argument[options.size()];
        given.forEachEntry((key, field) -> fields[placeOf(key, given)] = field);
        OptionValues values = OptionValues.NONE;
        for (int i = 0; i < fields.length; i++) {
            Option<?> option = options.get(i);
            Argument field = fields[i];
            if ((field != null && field.isPresent()) || option.isRequired()) {
                values = read(values, option, field != null ? field : given.absentField(option.name()));
            }
        }
        return values;
    }

    private int placeOf(String key, Argument given) {
        int place = names.indexOf(key);
        if (place < 0) {
            throw given.mistake("has no option " + Names.quote(key) + "." + Names.hint(key, names));
        }
        return place;
    }

    private static <T> OptionValues read(OptionValues values, Option<T> option, Argument field) {
        return values.with(option, option.type().read(field));
    }

    @Override
    public void write(@Nullable OptionValues values, ValueWriter out) {
        if (values == null) {
            out.nothing();
            return;
        }
        out.fields(values.given().size());
        for (Option<?> option : values.given()) {
            out.text(option.name());
            values.write(option, out);
        }
    }

    @Override
    public String describe(OptionValues values) {
        return values.describe(options).entrySet().stream()
                .map(each -> each.getKey() + " " + each.getValue())
                .collect(Collectors.joining(", "));
    }

    @Override
    public void references(OptionValues values, References references) {
        values.references(references);
    }
}
