package dev.cantrip.properties;

import dev.cantrip.ability.Abilities;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Params;
import dev.cantrip.world.World;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Draws calls from a seed. Which entity a call picks depends on the world's state alone. */
public final class RandomCalls {
    private RandomCalls() {}

    public static Game game(long seed) {
        Game game = Game.with(RandomRules.of(seed));
        // Low limits cut runaway causes short, which keeps the runs quick and tries the cutting as well.
        game.setLimits(new Limits(100, 12, 8, 60));
        game.world().seed(seed);
        return game;
    }

    /** The calls numbered from {@code first}, up to but not including {@code end}. */
    static void play(World world, long seed, int first, int end, DoubleConsumer advance) {
        for (int call = first; call < end; call++) {
            SplittableRandom dice = new SplittableRandom(seed * 1000 + call);
            if (world.entityCount() < 3) {
                AttributeSet body = world.registry().get(AttributeSet.KIND, "Body");
                Entity entity = world.spawn(
                        body,
                        world.registry().get(AttributeSet.KIND, "Mind"),
                        world.registry().get(Effect.KIND, effect(dice)));
                IntStream.range(0, 2)
                        .filter(i -> entity.exists())
                        .forEach(i -> Abilities.of(entity).grant(ability(dice)));
            } else if (dice.nextInt(4) == 0) {
                advance.accept(0.125 * dice.nextInt(12));
            } else {
                act(pick(world.entities(), dice), dice);
            }
        }
    }

    public static void play(World world, long seed, int first, int end) {
        play(world, seed, first, end, world::advance);
    }

    static void act(Entity entity, SplittableRandom dice) {
        if (!entity.exists()) {
            return;
        }
        Entity other = pick(entity.world().entities(), dice);
        List<ActiveEffect> active = Effects.of(entity).active();
        Optional<ActiveEffect> instance = active.isEmpty() ? Optional.empty() : Optional.of(pick(active, dice));
        switch (dice.nextInt(32)) {
            case 0 -> entity.destroy();
            case 1, 2 -> entity.addTag(pick(RandomRules.TAGS, dice));
            case 3, 4, 5 -> entity.removeTag(pick(RandomRules.TAGS, dice));
            case 6, 7 -> instance.ifPresent(each -> each.remove(1 + dice.nextInt(2)));
            case 8 -> instance.ifPresent(each -> each.setRemaining(0.25 * dice.nextInt(4)));
            case 9 -> instance.ifPresent(each -> each.setParam("P", dice.nextInt(5)));
            case 10 -> Effects.of(entity).remove(TagQuery.of(pick(RandomRules.TAGS, dice)));
            case 11, 12 -> entity.setBase(pick(RandomRules.ATTRIBUTES.subList(0, 4), dice), dice.nextInt(60));
            case 13 -> toggleSet(entity);
            case 14, 15 -> entity.send(pick(RandomRules.EVENTS, dice), other, Params.none());
            case 16, 17, 18 ->
                Abilities.of(entity).activate(ability(dice), dice.nextBoolean() ? other : null, Params.none());
            case 19 -> Abilities.of(entity).cancel(ability(dice));
            case 20 -> Abilities.of(entity).revoke(ability(dice));
            case 21 -> Abilities.of(entity).setCooldown(ability(dice), 0.25 * dice.nextInt(3));
            case 22 -> entity.setLink("target", other);
            default ->
                Effects.of(entity)
                        .apply(
                                effect(dice),
                                SpecOptions.from(other)
                                        .level(1 + dice.nextInt(3))
                                        .stacks(1 + dice.nextInt(2)));
        }
    }

    private static void toggleSet(Entity entity) {
        if (entity.hasSet("Mind")) {
            entity.removeSet("Mind");
        } else {
            entity.addSet("Mind");
        }
    }

    private static String effect(SplittableRandom dice) {
        return "Effect" + dice.nextInt(RandomRules.EFFECTS);
    }

    private static String ability(SplittableRandom dice) {
        return "Ability" + dice.nextInt(RandomRules.ABILITIES);
    }

    private static <T> T pick(List<T> choices, SplittableRandom dice) {
        return choices.get(dice.nextInt(choices.size()));
    }
}
