package dev.cantrip.plugin.jar;

import com.github.zafarkhaja.semver.ParseException;
import com.github.zafarkhaja.semver.Version;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Versions and ranges as manifests and {@code requirePlugin} write them. Maven's {@code 1.0-SNAPSHOT} is a version. */
public final class Versions {
    public static final String HOST =
            ResourceBundle.getBundle("dev.cantrip.plugin.host").getString("version");

    /** An ampersand, a single bar, a bracket or a negation: PF4J's way of writing a range, which npm does not have. */
    private static final Pattern PF4J = Pattern.compile("[&(!]|(?<!\\|)\\|(?!\\|)");

    private static final Pattern SPACE_FOR_AND = Pattern.compile("(?<=\\w)\\s+(?=[<>])");
    private static final Pattern HYPHEN_RANGE = Pattern.compile("(\\S+)\\s+-\\s+(\\S+)");

    /** PF4J needs no spaces round the hyphen. */
    private static final Pattern CLOSE_HYPHEN_RANGE = Pattern.compile("([\\d.]+)\\s*-\\s*([\\d.]+)");

    private static final Pattern COMPARISON = Pattern.compile("(?<operator>[<>]=?|[=^~]|)[=v]*"
            + "(?:(?<numbers>\\d+(?:\\.\\d+){0,2})|[xX*])(?<wildcards>(?:\\.[xX*]){0,2})"
            + "(?<prerelease>-[\\w.-]+)?(?:\\+[\\w.-]+)?");

    private Versions() {}

    static boolean isValid(String version) {
        return Version.isValid(version, false);
    }

    /** A snapshot or other pre-release counts as the release that it leads to, unless it is compared with another. */
    static boolean satisfies(String version, String range) {
        try {
            Version actual = Version.parse(version, false);
            if (PF4J.matcher(range).find()) {
                return actual.toStableVersion()
                        .satisfies(SPACE_FOR_AND.matcher(range).replaceAll(" & "));
            }
            // Every part is looked at, so that a misspelt one is refused whatever the version.
            boolean any = false;
            for (String alternative : range.split("\\|\\|", -1)) {
                any |= satisfiesAll(actual, alternative.strip());
            }
            return any;
        } catch (ParseException | IllegalArgumentException e) {
            throw new CantripException(
                    Names.quote(range) + " is not a range of versions, such as '^1.2.0' or '>=1.2.0 <2.0.0'.");
        }
    }

    private static boolean satisfiesAll(Version actual, String comparisons) {
        Matcher ends = (CLOSE_HYPHEN_RANGE.matcher(comparisons).matches() ? CLOSE_HYPHEN_RANGE : HYPHEN_RANGE)
                .matcher(comparisons);
        String spaced = ends.matches() ? ">=" + ends.group(1) + " <=" + ends.group(2) : comparisons;
        boolean all = true;
        for (String each :
                spaced.replace("~>", "~").replaceAll("([<>=^~])\\s+", "$1").split("\\s+", -1)) {
            all &= each.isEmpty() || satisfiesOne(actual, each);
        }
        return all;
    }

    private static boolean satisfiesOne(Version actual, String comparison) {
        Matcher parts = COMPARISON.matcher(comparison);
        if (!parts.matches()) {
            throw new IllegalArgumentException(comparison);
        }
        String operator = parts.group("operator");
        String numbers = parts.group("numbers");
        Version stable = actual.toStableVersion();
        if (numbers == null) {
            return !operator.equals("<") && !operator.equals(">");
        }
        if (parts.group("prerelease") != null) {
            int order = actual.compareToIgnoreBuildMetadata(Version.parse(numbers + parts.group("prerelease"), false));
            return switch (operator) {
                case "<" -> order < 0;
                case "<=" -> order <= 0;
                case ">" -> order > 0;
                case ">=" -> order >= 0;
                case "^", "~" -> order >= 0 && stable.satisfies(operator + numbers);
                default -> order == 0;
            };
        }
        if (parts.group("wildcards").isEmpty()) {
            return stable.satisfies(operator + numbers);
        }
        return switch (operator) {
            case "=" -> stable.satisfies(numbers);
            case ">" -> stable.satisfies(">" + numbers) && !stable.satisfies(numbers);
            case "<=" -> stable.satisfies("<" + numbers) || stable.satisfies(numbers);
            default -> stable.satisfies(operator + numbers);
        };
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
