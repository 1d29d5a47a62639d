package dev.cantrip.plugin;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A plugin's settings. Each method declares one, and returns its value: what the project's {@code
 * plugins/ID.settings.json} says, or else the default.
 *
 * <p>Declare them as the plugin starts: in {@code start()}, {@code register}, {@code declare}, or an extension's fields or
 * constructor. A value never changes, since the plugin starts anew when its settings do.
 */
public final class Settings {
    private final String id;
    private final SettingsFile file;
    private final Map<String, Setting> declared = new LinkedHashMap<>();
    private boolean started;

    Settings(String id, SettingsFile file) {
        this.id = id;
        this.file = file;
    }

    /** A finite number. Either bound may be infinite. */
    public double number(String name, double fallback, double min, double max, String description) {
        return (Double) ofJava(new Setting(name, fallback, min, max, false, List.of(), description));
    }

    public int integer(String name, int fallback, int min, int max, String description) {
        return ((Double) ofJava(new Setting(name, (double) fallback, min, max, true, List.of(), description)))
                .intValue();
    }

    public boolean flag(String name, boolean fallback, String description) {
        return (Boolean) ofJava(Setting.of(name, fallback, List.of(), description));
    }

    public String text(String name, String fallback, String description) {
        return choice(name, fallback, List.of(), description);
    }

    /** One of some words. */
    public String choice(String name, String fallback, List<String> choices, String description) {
        return (String) ofJava(Setting.of(name, fallback, List.copyOf(choices), description));
    }

    public List<String> texts(String name, List<String> fallback, String description) {
        List<?> items = (List<?>) ofJava(Setting.of(name, List.copyOf(fallback), List.of(), description));
        return items.stream().map(String.class::cast).toList();
    }

    private synchronized Object ofJava(Setting setting) {
        if (started && !declared.containsKey(setting.name())) {
            throw new CantripException("The plugin " + Names.quote(id) + " declares the setting "
                    + Names.quote(setting.name()) + " too late: do it as the plugin starts, such as in a field of an"
                    + " extension.");
        }
        return declare(setting);
    }

    /** For a bad value it gives the default, so that the load can go on and report all of the file's mistakes. */
    @Internal
    public synchronized Object declare(Setting setting) {
        setting.checkDeclaration();
        Setting earlier = declared.putIfAbsent(setting.name(), setting);
        if (earlier != null && !earlier.equals(setting)) {
            throw new CantripException(
                            "The setting " + Names.quote(setting.name()) + " is declared twice, in different ways.")
                    .about(setting.name());
        }
        return valueOf(setting);
    }

    private Object valueOf(Setting setting) {
        Object value = file.values().get(setting.name());
        return value == null || setting.fault(value).isPresent() ? setting.fallback() : value;
    }

    @Internal
    public synchronized void finishStart() {
        started = true;
    }

    /** The file that the values came from. */
    @Internal
    public SettingsFile file() {
        return file;
    }

    /** Whether that file calls for a new start. One that is known to be wrong does not, since its load will fail. */
    @Internal
    public synchronized boolean areOutdatedBy(SettingsFile next) {
        boolean differs =
                !next.values().equals(file.values()) || !file.mistakes().isEmpty();
        return differs
                && next.mistakes().isEmpty()
                && next.values().entrySet().stream()
                        .noneMatch(given -> declared.containsKey(given.getKey())
                                && declared.get(given.getKey())
                                        .fault(given.getValue())
                                        .isPresent());
    }

    /** Ask once the plugin's scripts have run, since they may declare settings too. */
    @Internal
    public synchronized List<CantripException> mistakesIn(SettingsFile next) {
        List<CantripException> mistakes = new ArrayList<>(next.mistakes());
        next.values().forEach((key, value) -> {
            Origin place = next.places().getOrDefault(key, Origin.UNKNOWN);
            Setting setting = declared.get(key);
            if (setting == null) {
                mistakes.add(Names.unknown("The plugin " + Names.quote(id) + " has no setting", key, declared.keySet())
                        .at(place));
            } else {
                setting.fault(value)
                        .ifPresent(fault -> mistakes.add(
                                new CantripException("The setting " + Names.quote(key) + " " + fault, place)));
            }
        });
        return mistakes;
    }

    /** Each value that is not its default, with its name, as text that differs whenever they do. */
    @Internal
    public synchronized List<String> changed() {
        return declared.values().stream()
                .filter(setting -> !valueOf(setting).equals(setting.fallback()))
                .map(setting -> setting.name() + "=" + exactly(valueOf(setting)))
                .sorted()
                .toList();
    }

    /** JDKs differ in the decimal digits that they print. */
    private static String exactly(Object value) {
        if (value instanceof List<?> items) {
            return items.stream().map(Settings::exactly).toList().toString();
        }
        return value instanceof Double number
                ? Double.toHexString(number)
                : value.toString().length() + ":" + value;
    }

    /** A line for each, for a listing. */
    @Internal
    public synchronized List<String> describe() {
        List<String> lines = new ArrayList<>();
        declared.values().forEach(setting -> lines.add(setting.describe(valueOf(setting))));
        if (!lines.isEmpty()) {
            lines.add("settings are read from " + file.name());
        }
        return lines;
    }
}
