package dev.cantrip.plugin;

import com.github.zafarkhaja.semver.ParseException;
import com.github.zafarkhaja.semver.Version;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.ResourceBundle;
import java.util.regex.Pattern;

/** Versions and ranges as manifests and {@code requirePlugin} write them. Maven's {@code 1.0-SNAPSHOT} is a version. */
final class Versions {
    static final String HOST =
            ResourceBundle.getBundle("dev.cantrip.plugin.host").getString("version");

    /** Script authors know npm's {@code >=1.0.0 <2.0.0}, which the library spells with an ampersand. */
    private static final Pattern SPACE_FOR_AND = Pattern.compile("(?<=\\w)\\s+(?=[<>])");

    private Versions() {}

    static boolean isValid(String version) {
        return Version.isValid(version, false);
    }

    /** A snapshot or other pre-release counts as the release that it leads to. */
    static boolean satisfies(String version, String range) {
        try {
            return Version.parse(version, false)
                    .toStableVersion()
                    .satisfies(SPACE_FOR_AND.matcher(range).replaceAll(" & "));
        } catch (ParseException | IllegalArgumentException e) {
            throw new CantripException(
                    Names.quote(range) + " is not a range of versions, such as '^1.2.0' or '>=1.2.0 & <2.0.0'.");
        }
    }

    static boolean isNewer(String version, String than) {
        return Version.parse(version, false).isHigherThan(Version.parse(than, false));
    }

    static void checkRange(String range) {
        satisfies(HOST, range);
    }

    /** As in PF4J, a bare version in {@code Plugin-Requires} means that version or a later one. */
    static boolean hostSatisfies(String requires) {
        return satisfies(HOST, Version.isValid(requires, false) ? ">=" + requires : requires);
    }
}
