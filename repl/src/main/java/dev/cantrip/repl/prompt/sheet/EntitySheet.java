package dev.cantrip.repl.prompt.sheet;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.repl.prompt.complete.Vocabulary;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagCounts;
import dev.cantrip.world.Entity;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Entities as character sheets, and as one line each. On a client, a value that is not sent is a question mark. */
public final class EntitySheet {
    private static final int MOST_ROWS = 50;

    private static final int BAR = 10;

    private EntitySheet() {}

    public static List<Text> of(Entity entity) {
        var lines = new ArrayList<Text>();
        String possessor = entity.world()
                .players()
                .of(entity)
                .map(player -> "  played by " + player.name())
                .orElse("");
        lines.add(Text.of(Style.NAME, entity.name()).and(Style.FAINT, possessor));
        Sections.add(lines, "", attributes(entity));
        Sections.add(lines, "Tags", tags(entity));
        lines.addAll(Sections.of(entity));
        var links = new Table();
        entity.links().forEach((name, other) -> links.row(Text.of(name), Text.of(Style.NAME, other.name())));
        Sections.add(lines, "Links", links.lines());
        return lines;
    }

    /** Each entity with its first gauge, such as Health out of MaxHealth, and its tags. */
    public static List<Text> roster(List<Entity> entities) {
        var table = new Table();
        for (Entity entity : entities.subList(0, Math.min(entities.size(), MOST_ROWS))) {
            var cells = new ArrayList<>(List.of(Text.of(Style.NAME, entity.name())));
            List<Attribute> shown = shown(entity);
            cells.addAll(shown.stream()
                    .filter(attribute -> isGauge(entity, attribute))
                    .findFirst()
                    .or(() -> shown.stream().findFirst())
                    .map(first -> List.of(
                            Text.of(Vocabulary.nameOn(entity, first) + " ").and(value(entity, first)),
                            bar(entity, first)))
                    .orElse(List.of(Text.EMPTY, Text.EMPTY)));
            cells.add(Text.of(
                    Style.WARNING,
                    entity.tagCounts().exact().stream().map(Tag::name).collect(Collectors.joining(", "))));
            table.row(cells.toArray(Text[]::new));
        }
        return table.lines(entities.size());
    }

    /** Its gauges, its tags and then its other attributes, a few words each. */
    public static List<Text> inBrief(Entity entity) {
        var gauges = new ArrayList<Text>();
        var rest = new ArrayList<Text>();
        for (Attribute attribute : shown(entity)) {
            (isGauge(entity, attribute) ? gauges : rest)
                    .add(Text.of(Style.FAINT, attribute.shortName() + " ").and(value(entity, attribute)));
        }
        return Stream.of(gauges, tags(entity), rest).flatMap(List::stream).toList();
    }

    private static List<Text> attributes(Entity entity) {
        var table = new Table();
        String set = "";
        for (Attribute attribute : shown(entity)) {
            if (!attribute.set().equals(set)) {
                set = attribute.set();
                table.row(Text.of(Style.STRONG, set));
            }
            double bonus = entity.hasAttribute(attribute) ? entity.bonus(attribute) : 0;
            Text base = bonus == 0
                    ? Text.EMPTY
                    : Text.of(Style.FAINT, "base " + Figures.number(entity.base(attribute)) + ", ")
                            .and(
                                    bonus > 0 ? Style.GOOD : Style.BAD,
                                    (bonus > 0 ? "+" : "−") + Figures.number(Math.abs(bonus)));
            Text bar = bar(entity, attribute);
            table.row(
                    Text.of(attribute.shortName()).indented(),
                    value(entity, attribute),
                    bar.and(bar.width() * base.width() > 0 ? "  " : "").and(base));
        }
        return table.lines();
    }

    /** A meta attribute is 0 whenever it can be looked at. */
    public static List<Attribute> shown(Entity entity) {
        return entity.attributes().declared().stream()
                .filter(attribute -> !entity.attributes().options(attribute).isMeta())
                .toList();
    }

    private static boolean isGauge(Entity entity, Attribute attribute) {
        double max = entity.attributes().max(attribute);

        return entity.hasAttribute(attribute)
                && entity.attributes().options(attribute).maxAttribute() != null
                && max > 0
                && Double.isFinite(max);
    }

    private static Text value(Entity entity, Attribute attribute) {
        Text value = Text.of(entity.hasAttribute(attribute) ? Figures.number(entity.get(attribute)) : "?");
        return isGauge(entity, attribute)
                ? value.and(
                        Style.FAINT, " / " + Figures.number(entity.attributes().max(attribute)))
                : value;
    }

    private static Text bar(Entity entity, Attribute attribute) {
        if (!isGauge(entity, attribute)) {
            return Text.EMPTY;
        }
        double share = entity.get(attribute) / entity.attributes().max(attribute);
        int filled = (int) Math.max(share > 0 ? 1 : 0, Math.min(BAR, Math.floor(share * BAR)));
        Style style = filled > BAR / 2 ? Style.GOOD : filled > BAR / 4 ? Style.WARNING : Style.BAD;
        return Text.of(style, "█".repeat(filled)).and(Style.FAINT, "░".repeat(BAR - filled));
    }

    private static List<Text> tags(Entity entity) {
        TagCounts counts = entity.tagCounts();
        return counts.exact().stream()
                .map(tag -> Text.of(Style.WARNING, tag.name()).and(Figures.times(counts.exactCount(tag))))
                .toList();
    }
}
