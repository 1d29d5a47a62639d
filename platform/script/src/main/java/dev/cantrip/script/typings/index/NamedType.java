package dev.cantrip.script.typings.index;

import java.util.List;
import java.util.stream.Stream;

/**
 * A type that the typings declare.
 *
 * @param topic its signature has {@link #BODY} where an intersection's members stand; an interface's follow it
 * @param parent the name of the type whose members it inherits, or empty
 * @param members its own. Those of an alias are only for people: its signature has them already
 */
public record NamedType(Topic topic, NamedType.Form form, String parent, List<Topic> members) {
    /** Stands for a list of members in a signature. */
    public static final String BODY = "{ … }";

    /** How the typings write a type. */
    public enum Form {
        INTERFACE,
        /** The members of a function. */
        NAMESPACE,
        /** An interface with a field for each kind of name, which one game's typings narrow to its own names. */
        NAME_TABLE,
        /** For an object that has attributes too, which an interface's members would have to agree with. */
        INTERSECTION,
        ALIAS,
        /** An alias of {@code string}, which one game's typings narrow to its own names. */
        NAME
    }

    public String name() {
        return topic.name();
    }

    /** All that the typings say of it but its sentences. Two types that agree in this can share a declaration. */
    List<String> outline() {
        return Stream.concat(Stream.of(topic), members.stream())
                .flatMap(each -> each.signatures().stream())
                .toList();
    }
}
