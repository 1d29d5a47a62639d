package dev.cantrip.physics.feature;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.PromptDeclarations;
import dev.cantrip.feature.prompt.CommandParameter;
import dev.cantrip.feature.prompt.Explainer;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.StepText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Table;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.ContentsEvent;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Motion;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** What the prompt shows of bodies, hands and containers. */
public final class PhysicsPrompt {
    private static final int MOST_NAMES = 12;

    private PhysicsPrompt() {}

    public static void declare(Declarations game) {
        PromptDeclarations prompt = game.prompt();
        prompt.entitySection("Body", PhysicsPrompt::body);
        prompt.entitySection("Contents", PhysicsPrompt::contents);
        prompt.narrate(ContentsEvent.class, (event, log) -> {
            boolean added = event.change() == ContentsEvent.Change.ADDED;
            String what = (added ? "gains " : "loses ") + event.item().name();
            log.add(event.entity().name(), added ? Style.GOOD : Style.PLAIN, what, "");
        });
        prompt.why("item", "For a container and an item, it says why that is or is not content.", new Items());
    }

    /** Says why an entity is or is not a container's content. */
    private static final class Items implements Explainer {
        @Override
        public boolean appliesTo(Entity entity) {
            return Container.find(entity).isPresent();
        }

        @Override
        public Map<String, String> names(Entity entity) {
            var names = new LinkedHashMap<String, String>();
            entity.world().entities().forEach(item -> names.put(item.name(), "entity"));
            return names;
        }

        @Override
        public List<Text> explain(Entity entity, String name) {
            if (appliesTo(entity)) {
                Entity item = CommandParameter.entity("ITEM").read(entity.world(), name);
                return StepText.lines(Container.of(entity).explain(item));
            }
            if (entity.world().entity(name).isPresent()) {
                throw new CantripException(entity.name() + " is not a container, so it cannot hold " + name + ".");
            }
            return List.of();
        }
    }

    private static List<Text> body(Entity entity) {
        var table = new Table();
        Body.find(entity).ifPresent(body -> {
            BodyOptions options = body.options();
            String kind = options.motion() == Motion.DYNAMIC
                    ? Figures.number(options.mass()) + " kg"
                    : options.motion().name().toLowerCase(Locale.ROOT);
            table.row(Text.of("kind"), Text.of(kind + ", on channel " + options.channel()));
            table.row(
                    Text.of("at"), Text.of(vector(body.position(), 100) + "  ").and(Style.FAINT, doing(body)));
            if (body.rotation().length() >= 0.5) {
                table.row(Text.of("turned"), Text.of(vector(body.rotation(), 1)));
            }
            body.holder().ifPresent(holder -> table.row(Text.of("held by"), names(List.of(holder))));
            if (!body.containers().isEmpty()) {
                table.row(Text.of("in"), names(body.containers()));
            }
        });
        Hand.of(entity).holding().ifPresent(item -> table.row(Text.of("holding"), names(List.of(item))));
        return table.lines();
    }

    private static List<Text> contents(Entity entity) {
        var lines = new ArrayList<Text>();
        Container.find(entity).ifPresent(container -> {
            String accepted =
                    container.options().accepted().stream().map(Tag::name).collect(Collectors.joining(", "));
            lines.add(Text.of(Figures.count(container.count(), "item") + "  ")
                    .and(Style.FAINT, "accepts " + (accepted.isEmpty() ? "nothing" : accepted)));
            var table = new Table();
            container
                    .contentsByTag()
                    .forEach((tag, items) -> table.row(
                            Text.of(Style.WARNING, tag), Text.of(Style.NUMBER, "×" + items.size()), names(items)));
            lines.addAll(table.lines());
        });
        return lines;
    }

    private static String doing(Body body) {
        if (body.isLost()) {
            return "stopped at the edge of the world";
        }
        return body.isAsleep()
                ? "asleep"
                : body.velocity().length() < 0.005 ? "awake" : "moving " + vector(body.velocity(), 100) + " m/s";
    }

    private static String vector(Vec3 vector, double steps) {
        return vector.map(each -> Math.rint(each * steps) / steps).toString();
    }

    private static Text names(List<Entity> entities) {
        return Text.of(
                        Style.NAME,
                        entities.stream().limit(MOST_NAMES).map(Entity::name).collect(Collectors.joining(", ")))
                .and(Style.FAINT, entities.size() > MOST_NAMES ? ", …" : "");
    }
}
