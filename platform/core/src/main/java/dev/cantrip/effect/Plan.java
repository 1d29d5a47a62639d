package dev.cantrip.effect;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.Capture;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.LastingModifier;
import dev.cantrip.world.Params;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An effect with its names looked up in one game, so that applying it looks up nothing more. */
final class Plan {
    record Entry(ExecutionEntry entry, @Nullable Execution execution, TagSet tags) {}

    final Effect effect;
    final TagSet tags;
    /** What {@code removes} and {@code immuneTo} are matched against. */
    final TagSet tagsAndGrants;

    final List<Tag> grants;
    final List<Tag> cues;
    final Modifier[] modifiers;
    final Entry[] entries;
    final List<LastingModifier.Shape> shapes;
    final Snapshots snapshots;
    /** The result of most instant applications. */
    final Applied done;
    /** Does it have anything to check before it is applied? */
    final boolean conditional;

    Plan(Effect effect, Registry registry) {
        this.effect = effect;
        tags = registry.tags().setOf(effect.tags);
        tagsAndGrants = tags.with(effect.grants);
        grants = registry.tags().setOf(effect.grants).list();
        cues = registry.tags().setOf(effect.cues).list();
        modifiers = effect.modifiers.toArray(Modifier[]::new);
        entries = effect.executions.stream()
                .map(entry -> new Entry(entry, entry.execution(registry), tags.with(entry.tags)))
                .toArray(Entry[]::new);
        shapes = IntStream.range(0, effect.modifiesCurrent() ? modifiers.length : 0)
                .mapToObj(i -> new LastingModifier.Shape(
                        effect.name(),
                        i,
                        modifiers[i].op(),
                        modifiers[i].channel(),
                        modifiers[i].when(),
                        modifiers[i].against(),
                        modifiers[i].magnitude().curves()))
                .toList();
        snapshots = Stream.concat(
                        effect.magnitudes().map(magnitude -> magnitude.snapshots(registry)),
                        Arrays.stream(entries)
                                .map(entry -> entry.execution == null ? Snapshots.NONE : entry.execution.snapshots))
                .reduce(Snapshots.NONE, Snapshots::with);
        done = new Applied(true, List.of(), null, tags);
        conditional = effect.requires != null
                || effect.removedWhen != null
                || !effect.guards.isEmpty()
                || effect.chance != null;
    }

    Spec spec(Entity source, SpecOptions options) {
        return spec(source, options.level(), options.params(), options.stacks());
    }

    Spec spec(Entity source, double level, Params params, int stacks) {
        return new Spec(
                effect,
                tags,
                source,
                level,
                params,
                stacks,
                source.tags().counts().frozen(),
                capture(source, snapshots.source()));
    }

    /** An attribute that the entity lacks is left out, and fails only if it is read. */
    static List<Capture> capture(Entity entity, List<Attribute> attributes) {
        if (attributes.isEmpty()) {
            return List.of();
        }
        List<Capture> captures = new ArrayList<>(attributes.size());
        for (Attribute held : entity.attributeNames()) {
            if (overlapsAny(held, attributes)) {
                captures.add(entity.attributes().capture(held));
            }
        }
        return captures;
    }

    static boolean overlapsAny(Attribute attribute, List<Attribute> others) {
        for (int i = 0; i < others.size(); i++) {
            if (others.get(i).overlaps(attribute)) {
                return true;
            }
        }
        return false;
    }

    Applied refused(List<Reason> reasons) {
        return new Applied(false, List.copyOf(reasons), null, tags);
    }
}
