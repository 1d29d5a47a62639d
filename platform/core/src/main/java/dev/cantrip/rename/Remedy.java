package dev.cantrip.rename;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Words the refusal to lose state, with the lines that would rename or retire its names. */
public final class Remedy {
    private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");
    private static final String PLACEHOLDER = "NewName";
    /** Past this many lost names, guessing the new name of each is slow, and a rename is not what happened. */
    private static final int MOST_GUESSES = 100;

    private final Set<Name> defined;
    private final Predicate<Name> isNew;
    private final boolean inScripts;

    /**
     * Advises on state that is read under rules which define these names.
     *
     * @param isNew whether a defined name is one that the state was written without, and so may be a lost one's new name
     * @param inScripts whether the lines are to be in JavaScript, rather than Java
     */
    public Remedy(Set<Name> defined, Predicate<Name> isNew, boolean inScripts) {
        this.defined = defined;
        this.isNew = isNew;
        this.inScripts = inScripts;
    }

    /** Lists the losses after the opening words. */
    public CantripException refusal(String opening, List<Loss> losses) {
        List<Name> lost = losses.stream()
                .map(loss -> Objects.requireNonNull(loss.toRetire()))
                .distinct()
                .toList();
        List<Name> renamable = lost.stream()
                .filter(name -> !name.kind().equals(NameKind.PLUGIN) && !defined.contains(name))
                .limit(MOST_GUESSES)
                .toList();
        Map<Name, String> guesses = new LinkedHashMap<>();
        renamable.forEach(name -> guess(name, lost).ifPresent(guess -> guesses.put(name, guess)));
        if (guesses.isEmpty() && !renamable.isEmpty()) {
            guesses.put(renamable.get(0), PLACEHOLDER);
        }

        String where = inScripts ? "add this to a script, importing it from 'cantrip':" : "add this to a Source:";
        String keep = guesses.isEmpty() ? "" : "\nTo keep it under a new name, " + where + "\n  " + renamed(guesses);
        String drop = "\nTo drop it, " + (keep.isEmpty() ? where : "add:") + "\n  " + retired(lost);
        Origin place = losses.get(0).place();
        String hint = place.isKnown() && renamable.size() == 1 ? spellingHint(renamable.get(0)) : "";
        return new CantripException(opening + " " + Loss.describe(losses) + "." + hint + keep + drop, place);
    }

    /** A file may have been edited by hand. */
    private String spellingHint(Name name) {
        List<String> known = defined.stream()
                .filter(other -> other.kind().equals(name.kind()) && Objects.equals(other.owner(), name.owner()))
                .map(Name::text)
                .toList();
        return Names.nearest(name.text(), known).isPresent() ? Names.hint(name.text(), known) : "";
    }

    /** The new name that is spelt most like it; or the only new one, if it is the only one lost. */
    private Optional<String> guess(Name old, List<Name> lost) {
        Optional<Name> moved = defined.stream()
                .filter(name ->
                        name.kind().equals(NameKind.ATTRIBUTE) && name.text().equals(old.text()))
                .filter(isNew)
                .findFirst();
        if (old.kind().equals(NameKind.ATTRIBUTE) && moved.isPresent()) {
            return moved.map(Name::qualified);
        }
        Predicate<Name> sibling = name -> name.kind().equals(old.kind()) && Objects.equals(name.owner(), old.owner());
        List<Name> fresh = defined.stream().filter(sibling.and(isNew)).toList();
        // Declaring a tag declares its ancestors too.
        Set<Name> parents =
                fresh.stream().map(Name::parent).filter(Objects::nonNull).collect(Collectors.toSet());
        List<String> names = fresh.stream()
                .filter(name -> !parents.contains(name))
                .map(Name::text)
                .toList();
        boolean onlyOne = names.size() == 1 && lost.stream().filter(sibling).count() == 1;
        return onlyOne ? Optional.of(names.get(0)) : Names.nearest(old.text(), names);
    }

    private String renamed(Map<Name, String> guesses) {
        List<Name> names = List.copyOf(guesses.keySet());
        Function<Name, String> to = name -> literal(Objects.requireNonNull(guesses.get(name)));
        if (inScripts) {
            return script("renamed", names, "{ ", name -> key(written(name)) + ": " + to.apply(name), " }");
        }
        return java("renamed", names, name -> literal(written(name)) + ", " + to.apply(name));
    }

    private String retired(List<Name> names) {
        Function<Name, String> entry = name -> literal(written(name));
        return inScripts ? script("retired", names, "[", entry, "]") : java("retired", names, entry);
    }

    private static String script(
            String function, List<Name> names, String open, Function<Name, String> entry, String close) {
        Map<NameKind, List<Name>> byKind = new LinkedHashMap<>();
        names.forEach(name ->
                byKind.computeIfAbsent(name.kind(), kind -> new ArrayList<>()).add(name));
        return byKind.entrySet().stream()
                .map(each -> each.getKey().id() + ": "
                        + each.getValue().stream().map(entry).distinct().collect(Collectors.joining(", ", open, close)))
                .collect(Collectors.joining(", ", function + "({ ", " });"));
    }

    private String java(String method, List<Name> names, Function<Name, String> entry) {
        return names.stream()
                .map(name -> "." + method + "(" + literal(name.kind().id()) + ", " + entry.apply(name) + ")")
                .distinct()
                .collect(Collectors.joining());
    }

    /** Without its owner, unless another rule has a member of that name. */
    private String written(Name name) {
        boolean shared = name.owner() != null
                && defined.stream()
                        .anyMatch(other ->
                                other.kind().equals(name.kind()) && other.text().equals(name.text()));
        return shared ? name.qualified() : name.text();
    }

    private String key(String name) {
        return name.matches("[A-Za-z$][\\w$]*") ? name : literal(name);
    }

    private String literal(String text) {
        String quote = inScripts ? "'" : "\"";
        String escaped = text.replace("\\", "\\\\").replace(quote, "\\" + quote);
        return quote
                + CONTROL.matcher(escaped)
                        .replaceAll(found ->
                                "\\\\u%04x".formatted((int) found.group().charAt(0)))
                + quote;
    }
}
