package dev.cantrip.bench;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import org.openjdk.jmh.annotations.Level;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;

/** A game of its own, with tracing off, and one operation to repeat in it. */
@State(Scope.Thread)
public abstract class Workload implements AutoCloseable {
    /** No run uses it up, and a double still holds every whole number below it exactly. */
    static final double FULL_HEALTH = 1e15;

    static final AttributeSet STATS = AttributeSet.named("Stats")
            .with("Health", FULL_HEALTH)
            .with("Attack", 100)
            .with("Armor", 25)
            .build();
    static final Attribute HEALTH = STATS.attribute("Health");
    static final Attribute ATTACK = STATS.attribute("Attack");
    static final Attribute ARMOR = STATS.attribute("Armor");

    final Game game = Game.with(Source.named("stats").add(STATS));

    /** Throws unless the world is what the operations so far must have made it. */
    @TearDown(Level.Iteration)
    public abstract void check();

    @TearDown(Level.Trial)
    @Override
    public void close() {
        game.close();
    }

    static void expect(String what, double expected, double actual) {
        if (actual != expected) {
            throw new IllegalStateException(what + " should be " + expected + ", but is " + actual + ".");
        }
    }
}
