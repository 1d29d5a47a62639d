package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.ability.Abilities;
import dev.cantrip.ability.AbilityBuilder;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.attribute.AttributeOptions;
import dev.cantrip.effect.ActiveEffect;
import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.EffectBuilder;
import dev.cantrip.effect.EffectEvent;
import dev.cantrip.effect.Effects;
import dev.cantrip.effect.Modifier;
import dev.cantrip.effect.SpecOptions;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Numbers;
import dev.cantrip.tag.TagQuery;
import dev.cantrip.world.AttributeEvent;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.ErrorEvent;
import dev.cantrip.world.Event;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.SentEvent;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;

/** A game with two entities, and a log of what its listeners hear. */
abstract class Fixture {
    static final Attribute HEALTH = Attribute.of("Health");
    static final Attribute MAX_HEALTH = Attribute.of("MaxHealth");
    static final Attribute MANA = Attribute.of("Mana");
    static final Attribute ARMOR = Attribute.of("Armor");
    static final Attribute ATTACK = Attribute.of("Attack");
    static final Attribute SPEED = Attribute.of("Speed");
    static final AttributeSet VITALS = AttributeSet.named("Vitals")
            .with("Health", AttributeOptions.base(100).min(0).max("MaxHealth"))
            .with("MaxHealth", 100)
            .with("Mana", 50)
            .with("Armor", 20)
            .with("Attack", 10)
            .build();
    static final AttributeSet LEGS = AttributeSet.named("Legs")
            .with("Speed", AttributeOptions.base(100).mostNegative())
            .build();

    final Game game = Game.with(Source.named("base")
            .tags("State.Stunned", "State.Burning", "Kind.Undead", "Fire", "Hit.Critical", "Glow")
            .add(VITALS, LEGS));
    final World world = game.world();
    final Entity hero = world.spawn("hero", VITALS);
    final Entity goblin = world.spawn("goblin", VITALS, LEGS);
    final Effects effects = Effects.of(goblin);
    final List<String> log = new ArrayList<>();

    static EffectBuilder instant(String name, Modifier... modifiers) {
        return Effect.named(name).modifiers(modifiers);
    }

    static EffectBuilder lasting(String name, Modifier... modifiers) {
        return instant(name, modifiers).untilRemoved();
    }

    /** Takes 1 Health a second. */
    static EffectBuilder burn(double seconds) {
        return instant("Burn", Modifier.subtract(HEALTH, 1)).duration(seconds).period(1);
    }

    static TagQuery tag(String name) {
        return TagQuery.of(name);
    }

    @SuppressWarnings("DoNotCallSuggester") // It stands for a rule's code that fails.
    static double boom() {
        throw new IllegalStateException("boom");
    }

    static void mistake(ThrowingCallable call, String... words) {
        assertThatThrownBy(call).isInstanceOf(CantripException.class).hasMessageContainingAll(words);
    }

    static List<Reason.Kind> reasons(Outcome outcome) {
        return outcome.reasons().stream().map(Reason::kind).toList();
    }

    final Effect define(EffectBuilder effect) {
        return game.define(effect.build());
    }

    /** Defines it, and has the hero apply it to the goblin. */
    final Applied apply(EffectBuilder effect) {
        return apply(define(effect).name());
    }

    final Applied apply(String effect) {
        return effects.apply(effect, SpecOptions.from(hero));
    }

    final ActiveEffect start(EffectBuilder effect) {
        return apply(effect).active().orElseThrow();
    }

    /** Defines it, and grants it to the hero. */
    final Abilities grant(AbilityBuilder ability) {
        Abilities.of(hero).grant(game.define(ability.build()).name());
        return Abilities.of(hero);
    }

    final List<String> active() {
        return effects.active().stream().map(ActiveEffect::effect).toList();
    }

    final List<String> errors() {
        List<String> messages = new ArrayList<>();
        game.on(ErrorEvent.class, event -> messages.add(event.message()));
        return messages;
    }

    /** Logs events of these types. */
    final void hear(Class<?>... types) {
        game.observe(Event.class, event -> {
            if (List.of(types).contains(event.getClass())) {
                log.add(describe(event));
            }
        });
    }

    final void onEffect(EffectEvent.Change change, Runnable action) {
        game.on(EffectEvent.class, event -> {
            if (event.change() == change) {
                action.run();
            }
        });
    }

    private static String describe(Event event) {
        if (event instanceof AttributeEvent e) {
            return e.attribute() + " " + Numbers.format(e.from()) + ">" + Numbers.format(e.to());
        }
        if (event instanceof TagEvent e) {
            return (e.present() ? "+" : "-") + e.tag();
        }
        if (event instanceof EffectEvent e) {
            return e.effect() + " " + e.change() + " " + e.stacks();
        }
        if (event instanceof CueEvent e) {
            return e.tag() + " " + e.change();
        }
        return event instanceof AbilityEvent e ? e.ability() + " " + e.change() : "sent " + ((SentEvent) event).tag();
    }
}
