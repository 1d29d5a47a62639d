package dev.cantrip.repl.prompt.complete;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.repl.prompt.console.Assistant.Suggestion;
import dev.cantrip.script.typings.index.Topic;
import dev.cantrip.tag.TagTable;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Kind;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names that a game has now, each with a few words about it. */
public final class Vocabulary {
    private final Game game;

    public Vocabulary(Game game) {
        this.game = game;
    }

    public Stream<Suggestion> entities() {
        return game.world().entities().stream().map(Vocabulary::of);
    }

    public Stream<Suggestion> players() {
        return game.world().players().all().stream().map(player -> new Suggestion(player.name(), "player"));
    }

    public Stream<Suggestion> rules() {
        return game.registry().all().stream().map(Vocabulary::of);
    }

    Stream<Suggestion> rules(Kind<?> kind) {
        return game.registry().all(kind).stream().map(Vocabulary::of);
    }

    /** Each with its comment, if its file gave it one. */
    public Stream<Suggestion> tags() {
        TagTable table = game.registry().tags();
        return table.all().stream().map(tag -> {
            String comment = table.comment(tag).replaceAll("\\s+", " ");
            return new Suggestion(tag.name(), comment.isEmpty() ? "tag" : comment);
        });
    }

    /** Those of every set. */
    public Stream<Suggestion> attributes() {
        return game.registry().all(AttributeSet.KIND).stream()
                .flatMap(set -> set.attributes().keySet().stream()
                        .map(name -> new Suggestion(name, "attribute of " + set.name())));
    }

    /** Each with its current value. */
    public static Stream<Suggestion> attributes(Entity entity) {
        return entity.attributeNames().stream()
                .map(attribute -> new Suggestion(nameOn(entity, attribute), Figures.number(entity.get(attribute))));
    }

    /** The short name, unless two of the entity's sets share it. */
    public static String nameOn(Entity entity, Attribute attribute) {
        return entity.attributes().label(attribute).substring(entity.name().length() + 1);
    }

    public static Suggestion of(Topic topic) {
        return new Suggestion(topic.name(), prose(topic.sentence()));
    }

    /** A sentence on one line, without markup. */
    public static String prose(String sentence) {
        return sentence.replaceAll("\\s+", " ").replace("`", "");
    }

    static Suggestion of(Entity entity) {
        List<AttributeSet> sets = entity.sets();
        String with = sets.stream().map(Definition::name).collect(Collectors.joining(", "));
        return new Suggestion(entity.name(), sets.isEmpty() ? "entity" : "entity with " + with);
    }

    static Suggestion of(Definition rule) {
        return new Suggestion(
                rule.name(),
                rule.kind().label()
                        + (rule.origin().isKnown() ? ", " + rule.origin().brief() : ""));
    }
}
