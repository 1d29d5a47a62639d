package dev.cantrip.rename;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.store.Name;
import dev.cantrip.store.NameKind;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All that one game's rules have renamed and retired.
 *
 * <p>State does not say which rules it was written under, so a name must mean one thing for good: a name that the rules
 * define is never renamed, and declaring that it is counts as a mistake.
 */
public final class Renames {
    public static final Renames NONE = new Renames();

    /** By the old name as it was written: an attribute may be there as {@code Gold} or as {@code Vitals.Gold}. */
    private final Map<Name, NameChange> renamed = new LinkedHashMap<>();

    private final Set<Name> retired = new HashSet<>();

    private Renames() {}

    /** Throws if one name is given two new ones. */
    public static Renames of(List<NameChange> changes) {
        Renames all = new Renames();
        for (NameChange change : changes) {
            if (change.to() == null) {
                all.retired.add(change.old());
                continue;
            }
            NameChange first = all.renamed.putIfAbsent(change.old(), change);
            if (first != null && !target(first).equals(target(change))) {
                throw mistake(
                        change,
                        "but to " + Names.quote(target(first).text())
                                + (first.origin().isKnown()
                                        ? " at " + first.origin().brief()
                                        : " elsewhere") + ".");
            }
        }
        return all;
    }

    public boolean isEmpty() {
        return renamed.isEmpty() && retired.isEmpty();
    }

    boolean renamesAny(NameKind kind) {
        return renamed.keySet().stream().anyMatch(name -> name.kind().equals(kind));
    }

    /** The name at the end of its chain of renames, or the first on the way that the rules define. */
    Name follow(Name stored, Set<Name> defined) {
        List<Name> chain = chain(stored, defined);
        return chain.get(chain.size() - 1);
    }

    /** A tag is retired with its ancestor, and a rule's own names with the rule, once that is gone. */
    boolean isRetired(Name stored, Set<Name> defined) {
        for (Name name : chain(stored, defined)) {
            for (Name each = name; each != null; each = each.parent()) {
                if (!each.kind().equals(stored.kind()) && defined.contains(follow(each, defined))) {
                    break;
                }
                if (retired.contains(Name.of(each.kind(), each.text()))
                        || retired.contains(Name.of(each.kind(), each.qualified()))) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Every name that it has had, oldest first. */
    private List<Name> chain(Name stored, Set<Name> defined) {
        List<Name> chain = new ArrayList<>();
        Set<NameChange> taken = new LinkedHashSet<>();
        for (Name name = stored; name != null; ) {
            List<Name> spellings = underEachOwner(name, defined);
            chain.addAll(spellings);
            Name now = spellings.get(spellings.size() - 1);
            NameChange step = defined.contains(now) ? null : stepFrom(spellings);
            if (step != null && !taken.add(step)) {
                throw loop(taken, step);
            }
            name = step == null ? null : apply(step, now);
        }
        return chain;
    }

    /** The name under each name that its owner has had. */
    private List<Name> underEachOwner(Name name, Set<Name> defined) {
        Name owner = name.owner();
        return owner == null
                ? List.of(name)
                : chain(owner, defined).stream()
                        .map(each -> each.member(name.kind(), name.text()))
                        .toList();
    }

    /** The most exact entry counts: one that names the owner, then the bare name, then the nearest ancestor tag. */
    private @Nullable NameChange stepFrom(List<Name> spellings) {
        Name name = spellings.get(0);
        Stream<String> ancestors = Stream.iterate(
                        name, each -> each != null && each.kind().equals(name.kind()), Name::parent)
                .map(Name::text);
        return Stream.concat(spellings.stream().map(Name::qualified), ancestors)
                .map(text -> renamed.get(Name.of(name.kind(), text)))
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    private static Name apply(NameChange step, Name name) {
        String to = target(step).text();
        if (name.kind().equals(NameKind.TAG)) {
            int depth = step.from().split("\\.").length;
            return Name.of(
                    NameKind.TAG,
                    Stream.concat(
                                    Stream.of(to),
                                    Stream.of(name.text().split("\\.")).skip(depth))
                            .collect(Collectors.joining(".")));
        }
        Name owner = name.owner();
        if (owner == null) {
            return Name.of(name.kind(), to);
        }
        // Only an attribute can move to another owner, and only its name cannot hold a dot of its own.
        int dot = to.lastIndexOf('.');
        if (name.kind().equals(NameKind.ATTRIBUTE) && dot > 0) {
            return Name.of(owner.kind(), to.substring(0, dot)).member(name.kind(), to.substring(dot + 1));
        }
        String prefix = owner.text() + ".";
        return owner.member(name.kind(), to.startsWith(prefix) ? to.substring(prefix.length()) : to);
    }

    /** A mistake for each rename whose old name is still in use, or whose new name leads nowhere. */
    public List<CantripException> mistakes(Set<Name> defined) {
        List<CantripException> mistakes = new ArrayList<>();
        for (NameChange change : renamed.values()) {
            try {
                check(change, defined);
            } catch (CantripException e) {
                mistakes.add(e);
            }
        }
        return mistakes;
    }

    private void check(NameChange change, Set<Name> defined) {
        List<Name> olds = meanings(change, defined);
        List<Name> gone = olds.stream().filter(old -> !defined.contains(old)).toList();
        List<Name> ends = gone.stream().map(old -> follow(old, defined)).toList();
        boolean leadsSomewhere = ends.stream().anyMatch(end -> isDefined(end, defined))
                || gone.stream().anyMatch(old -> isRetired(old, defined));
        // A set that has both names would keep its value under the old one, without a word.
        boolean hasBoth = olds.stream().anyMatch(old -> defined.contains(old) && defined.contains(apply(change, old)));
        if ((leadsSomewhere && !hasBoth)
                || !change.kind().declared()
                || change.kind().equals(NameKind.PLUGIN)) {
            return;
        }
        if (gone.size() < olds.size()) {
            throw mistake(
                            change,
                            "but the rules still define " + Names.quote(change.from())
                                    + ", and stored state cannot tell the two apart. Give one of them another name.")
                    .about(change.from());
        }
        String end = ends.get(0).text();
        List<String> known = defined.stream()
                .filter(name -> name.kind().equals(change.kind()))
                .map(Name::text)
                .distinct()
                .toList();
        throw mistake(
                        change,
                        "but there is no " + change.kind().label() + " " + Names.quote(end) + "."
                                + Names.hint(end, known) + " If that is gone too, rename or retire it.")
                .about(end);
    }

    /** An attribute is found in any of an entity's sets. */
    private static boolean isDefined(Name name, Set<Name> defined) {
        return defined.contains(name)
                || (name.kind().equals(NameKind.ATTRIBUTE)
                        && defined.stream()
                                .anyMatch(each -> each.kind().equals(name.kind())
                                        && each.text().equals(name.text())));
    }

    /** The stored names that an entry is about. A bare attribute or state is about that of every set or machine. */
    private static List<Name> meanings(NameChange change, Set<Name> defined) {
        NameKind ownerKind = change.kind().owner();
        if (ownerKind == null) {
            return List.of(change.old());
        }
        int dot = change.from().lastIndexOf('.');
        if (dot > 0) {
            return List.of(Name.of(ownerKind, change.from().substring(0, dot))
                    .member(change.kind(), change.from().substring(dot + 1)));
        }
        List<Name> members = defined.stream()
                .filter(name -> name.kind().equals(ownerKind))
                .map(owner -> owner.member(change.kind(), change.from()))
                .toList();
        return members.isEmpty() ? List.of(change.old()) : members;
    }

    private static Name target(NameChange change) {
        return Name.of(change.kind(), Objects.requireNonNull(change.to()));
    }

    private static CantripException loop(Set<NameChange> taken, NameChange again) {
        String names = taken.stream()
                .dropWhile(step -> !step.equals(again))
                .map(step -> Names.quote(step.from()) + " → ")
                .collect(Collectors.joining());
        return mistake(again, "which makes a loop: " + names + Names.quote(again.from()) + ".")
                .about(again.from());
    }

    private static CantripException mistake(NameChange change, String fault) {
        return new CantripException(
                        "The " + change.old() + " is renamed to "
                                + Names.quote(target(change).text()) + ", " + fault,
                        change.origin())
                .about(target(change).text());
    }
}
