package dev.cantrip.properties;

import dev.cantrip.ability.Abilities;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.gamedata.GameData;
import dev.cantrip.place.Places;
import dev.cantrip.place.Query;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Limits;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Params;
import dev.cantrip.world.Source;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/** Draws calls from a seed. Which entity a call picks depends on the world's state alone. */
public final class RandomCalls {
    private RandomCalls() {}

    public static Game game(long seed) {
        return game(seed, RandomRules.of(seed));
    }

    static Game game(long seed, Source rules) {
        Game game = Game.with(rules);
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
            } else if (dice.nextInt(10) == 0) {
                delay(pick(world.entities(), dice), dice);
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
        switch (dice.nextInt(48)) {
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
            case 23 -> entity.setTimeScale(pick(List.of(0.0, 0.3, 1.0, 1.0, 10 / 7.0, 2.0), dice));
            case 24 ->
                Abilities.of(entity).reduceCooldown(dice.nextBoolean() ? ability(dice) : "E", 0.25 * dice.nextInt(9));
            case 25 -> Abilities.of(entity).running().stream().findFirst().ifPresent(run -> run.delay(0.3));
            case 26 -> entity.send(pick(RandomRules.EVENTS, dice), other, params(other, dice));
            case 27, 28 -> entity.send(RandomRules.CLOCK);
            case 29 -> changeData(entity, other, dice);
            case 30 -> move(entity, dice);
            case 31 -> entity.world().force("dice", List.of(1 + dice.nextInt(2), 2, 1));
            default -> apply(entity, other, 0, dice);
        }
    }

    private static Outcome apply(Entity target, Entity source, double delay, SplittableRandom dice) {
        Effect effect = target.world().registry().get(Effect.KIND, effect(dice));
        SpecOptions options =
                SpecOptions.from(source).level(1 + dice.nextInt(3)).stacks(1 + dice.nextInt(2));
        if (dice.nextInt(5) == 0) {
            options = options.tags(pick(RandomRules.TAGS, dice)).param("Who", source);
        }
        if (dice.nextInt(5) == 0) {
            options =
                    options.modifiers(Modifier.add(pick(RandomRules.ATTRIBUTES.subList(0, 4), dice), dice.nextInt(5)));
        }
        if (dice.nextInt(5) == 0 && !effect.isInstant()) {
            options = options.duration(0.3 * (1 + dice.nextInt(6)));
        }
        return Effects.of(target).applyAfter(delay, effect.name(), options);
    }

    private static Params params(Entity who, SplittableRandom dice) {
        return dice.nextBoolean()
                ? Params.none()
                : Params.of("P", dice.nextInt(5)).with("Who", who);
    }

    /** Only {@link #play} delays: if handlers did, each delayed call could start several, and their number would explode. */
    private static void delay(Entity entity, SplittableRandom dice) {
        Entity other = pick(entity.world().entities(), dice);
        double delay = 0.25 * (1 + dice.nextInt(6));
        Outcome waiting = dice.nextBoolean()
                ? apply(entity, other, delay, dice)
                : entity.sendAfter(delay, pick(RandomRules.EVENTS, dice), other, params(other, dice));
        if (dice.nextInt(5) == 0) {
            waiting.cancel();
        }
    }

    private static void changeData(Entity entity, Entity other, SplittableRandom dice) {
        GameData data = dice.nextBoolean() ? GameData.of(entity) : GameData.of(entity.world());
        switch (dice.nextInt(4)) {
            case 0 -> data.remove("weight");
            case 1 -> data.set("bag", List.of(other, Map.of("name", "rope", "worn", true)));
            default -> data.set("weight", dice.nextInt(4));
        }
    }

    /** Moves it, and aims it at the nearest. */
    private static void move(Entity entity, SplittableRandom dice) {
        Places.setPosition(entity, new Vec3(dice.nextInt(4), 0, 0.1 * dice.nextInt(4)));
        Places.of(entity.world())
                .query(Query.all().near(new Vec3(1, 0, 0)).within(2).limit(1))
                .forEach(nearest -> entity.setLink("target", nearest));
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
