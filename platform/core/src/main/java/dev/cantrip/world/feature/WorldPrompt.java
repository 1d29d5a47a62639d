package dev.cantrip.world.feature;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.error.Names;
import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.PromptDeclarations;
import dev.cantrip.feature.prompt.Change;
import dev.cantrip.feature.prompt.EventLog;
import dev.cantrip.feature.prompt.Explainer;
import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Narrator;
import dev.cantrip.feature.prompt.StepText;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityEvent;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Explanations;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.parts.Delayed;
import dev.cantrip.world.parts.DelayedEvent;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What the prompt says of entities, attributes, tags and players. */
final class WorldPrompt {
    private WorldPrompt() {}

    static void declare(Declarations game) {
        PromptDeclarations prompt = game.prompt();
        prompt.list(AttributeSet.KIND, "sets", set -> "");
        prompt.entitySection(
                "Time scale",
                entity -> entity.timeScale() == 1 ? List.of() : List.of(Text.of(Figures.number(entity.timeScale()))));
        prompt.entitySection("Delayed events", entity -> Delayed.show(DelayedEvent.KEY, entity));
        prompt.why(
                "attribute",
                "For an attribute it gives each modifier, and the latest changes to its base.",
                new Modifiers());
        prompt.narrate(AttributeEvent.class, WorldPrompt::attribute);
        prompt.narrateWithMemory(TagEvent.class, TagNarrator::new);
        prompt.narrate(
                EntityEvent.class,
                (event, log) -> log.add(event.entity().name(), Style.PLAIN, Names.word(event.change()), ""));
        prompt.narrate(
                PlayerEvent.class,
                (event, log) -> log.add(event.player().name(), Style.PLAIN, Names.word(event.change()), ""));
        prompt.narrate(CueEvent.class, WorldPrompt::cue);
        // What a sent event causes has lines of its own, and a failure is reported apart from the log.
        prompt.narrate(SentEvent.class, (event, log) -> {});
        prompt.narrate(ErrorEvent.class, (event, log) -> {});
    }

    /** A meta attribute only carries a number to a hook, and the change that matters follows. */
    private static void attribute(AttributeEvent event, EventLog log) {
        List<AttributeOptions> declared =
                event.entity().world().registry().declarations(Attribute.of(event.attribute()));
        if (!declared.stream().allMatch(AttributeOptions::isMeta)) {
            log.add(new Change.Moved(
                    log.time(), event.entity().name(), event.attribute(), event.from(), event.to(), event.cause()));
        }
    }

    private static void cue(CueEvent event, EventLog log) {
        if (event.change() != CueEvent.Change.REMOVED) {
            log.addLive(new Change.Happened(
                    log.time(),
                    event.entity().name(),
                    Style.KEYWORD,
                    event.tag().name(),
                    "cue"));
        }
    }

    /** Leaves out the events for a tag's ancestors, which follow its own and would say nothing new. */
    private static final class TagNarrator implements Narrator<TagEvent> {
        private @Nullable TagEvent last;

        @Override
        public void tell(TagEvent event, EventLog log) {
            boolean implied = last != null
                    && last.entity().equals(event.entity())
                    && last.present() == event.present()
                    && event.tag().equals(last.tag().parent());
            last = event;
            if (!implied) {
                String what = (event.present() ? "+" : "−") + event.tag().name();
                log.add(event.entity().name(), event.present() ? Style.WARNING : Style.PLAIN, what, event.cause());
            }
        }
    }

    /** Says how an attribute came by its value. */
    private static final class Modifiers implements Explainer {
        @Override
        public Map<String, String> names(Entity entity) {
            var names = new LinkedHashMap<String, String>();
            for (Attribute attribute : entity.attributeNames()) {
                String name = entity.attributes()
                        .label(attribute)
                        .substring(entity.name().length() + 1);
                names.put(name, Figures.number(entity.get(attribute)));
            }
            return names;
        }

        @Override
        public List<Text> explain(Entity entity, String name) {
            Attribute attribute = Attribute.of(name);
            return entity.attributes().declares(attribute)
                    ? StepText.lines(Explanations.explain(entity, attribute))
                    : List.of();
        }
    }
}
