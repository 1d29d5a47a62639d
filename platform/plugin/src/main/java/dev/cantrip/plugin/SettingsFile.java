package dev.cantrip.plugin;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Origin;
import java.util.List;
import java.util.Map;

/**
 * What a project sets for one plugin, as it was read at one moment.
 *
 * @param name the file, as messages show it. It need not exist
 * @param values as JSON has them: doubles, booleans, strings and lists, or some other object for what no setting can hold
 * @param places where each key is
 * @param mistakes why the file could not be read
 */
@Internal
public record SettingsFile(
        String name, Map<String, Object> values, Map<String, Origin> places, List<CantripException> mistakes) {

    public static SettingsFile empty(String name, List<CantripException> mistakes) {
        return new SettingsFile(name, Map.of(), Map.of(), mistakes);
    }
}
