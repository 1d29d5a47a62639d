package dev.cantrip.world;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A sum of whole numbers and dice, such as {@code 2d6+3} or {@code 4d6kh3}, for {@link Random#roll(Dice, String)}. It is
 * immutable, so a rule can read its text once and keep it.
 */
public final class Dice {
    private static final int MOST_DICE = 1_000;
    private static final int LARGEST_NUMBER = 1_000_000_000;
    private static final int LONGEST_TEXT = 10_000;
    private static final Pattern TERM = Pattern.compile(
            "\\s*+(?<sign>[+-])?\\s*+(?:(?<count>\\d++)?d(?<sides>\\d++)(?:k(?<end>[hl])(?<kept>\\d++))?|(?<number>\\d++))\\s*+");

    /**
     * Dice of one size that are rolled together.
     *
     * @param kept how many of them count: all, unless it has {@code kh} or {@code kl}
     * @param lowest whether those are the lowest, and not the highest
     */
    public record Group(int count, int sides, int kept, boolean lowest, boolean subtracted) {}

    private final String text;
    private final List<Group> groups;
    private final long constant;
    private final int[] sides;

    private Dice(String text, List<Group> groups, long constant, int count) {
        this.text = text;
        this.groups = List.copyOf(groups);
        this.constant = constant;
        sides = new int[count];
        int first = 0;
        for (Group group : groups) {
            Arrays.fill(sides, first, first + group.count, group.sides);
            first += group.count;
        }
    }

    /** Throws unless it is a sum of at most 1,000 dice, and of numbers up to 1,000,000,000. */
    public static Dice of(String text) {
        if (text.length() > LONGEST_TEXT) {
            throw new CantripException("A roll is longer than the limit of 10,000 characters.");
        }
        List<Group> groups = new ArrayList<>();
        long constant = 0;
        int count = 0;
        int at = 0;
        Matcher term = TERM.matcher(text);
        do {
            if (!term.region(at, text.length()).lookingAt() || (at > 0 && term.group("sign") == null)) {
                throw mistake(text, "must be a sum of whole numbers and dice, such as '2d6+3', 'd20-1' or '4d6kh3'.");
            }
            boolean subtracted = "-".equals(term.group("sign"));
            if (term.group("number") != null) {
                constant += (subtracted ? -1L : 1L) * number(text, term.group("number"));
            } else {
                Group group = group(text, term, subtracted);
                groups.add(group);
                count += group.count;
                if (count > MOST_DICE) {
                    throw mistake(text, "has more than the limit of 1,000 dice.");
                }
            }
            at = term.end();
        } while (at < text.length());
        return new Dice(text.replaceAll("\\s", ""), groups, constant, count);
    }

    private static Group group(String text, Matcher term, boolean subtracted) {
        int count = term.group("count") == null ? 1 : number(text, term.group("count"));
        int sides = number(text, term.group("sides"));
        int kept = term.group("kept") == null ? count : number(text, term.group("kept"));
        if (count == 0) {
            throw mistake(text, "must have 1 or more before its 'd', not 0.");
        }
        if (sides == 0) {
            throw mistake(text, "has a die with no sides.");
        }
        if (kept == 0 || kept > count) {
            throw mistake(text, "cannot keep " + kept + " of " + count + (count == 1 ? " die." : " dice."));
        }
        return new Group(count, sides, kept, "l".equals(term.group("end")), subtracted);
    }

    private static int number(String text, String digits) {
        double number = Double.parseDouble(digits);
        if (number > LARGEST_NUMBER) {
            throw mistake(text, "has a number past the limit of 1,000,000,000.");
        }
        return (int) number;
    }

    private static CantripException mistake(String text, String fault) {
        return new CantripException("The roll " + Names.quote(text) + " " + fault).about(text);
    }

    /** From left to right. */
    public List<Group> groups() {
        return groups;
    }

    /** How many dice are rolled, kept or not. */
    public int count() {
        return sides.length;
    }

    /** Of one die, counting from 0 at the left. */
    public int sides(int die) {
        return sides[die];
    }

    /** What it comes to when its dice, from left to right, show these faces. */
    public long total(int... faces) {
        if (faces.length != sides.length) {
            throw mistake(text, "needs a face for each die: " + sides.length + ", not " + faces.length + ".");
        }
        long total = constant;
        int first = 0;
        for (Group group : groups) {
            long sum = group.kept == group.count ? sum(faces, first, group.count) : sumOfKept(group, faces, first);
            total += group.subtracted ? -sum : sum;
            first += group.count;
        }
        return total;
    }

    private static long sumOfKept(Group group, int[] faces, int first) {
        int[] sorted = Arrays.copyOfRange(faces, first, first + group.count);
        Arrays.sort(sorted);
        return sum(sorted, group.lowest ? 0 : group.count - group.kept, group.kept);
    }

    private static long sum(int[] faces, int first, int count) {
        long sum = 0;
        for (int i = first; i < first + count; i++) {
            sum += faces[i];
        }
        return sum;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Dice dice && text.equals(dice.text);
    }

    @Override
    public int hashCode() {
        return text.hashCode();
    }

    /** As it was written, without spaces. */
    @Override
    public String toString() {
        return text;
    }
}
