package dev.cantrip.bench;

import dev.cantrip.effect.Applied;
import dev.cantrip.effect.Effect;
import dev.cantrip.effect.Effects;
import dev.cantrip.world.Entity;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;

/**
 * The arena's own Strike, from a wounded warrior to an ogre: its execution with two rolls and three curves, its hook
 * twice, the Heal that life steal applies, and two listeners in JavaScript.
 */
public class ArenaHit extends Workload {
    /** Attack 35, 20% resisted, and 40 Armor of which 5% is ignored and each point stops 0.333%. */
    private static final double DAMAGE = 35 * 0.8 * (1 - 40 * 0.95 * 0.333 / 100);

    private final ScriptedRules rules = new ScriptedRules(
            game, "arena-hit.js", Path.of(System.getProperty("cantrip.examples", "../../scripts"), "arena"));
    private final Effect strike = game.registry().get(Effect.KIND, "Strike");
    private final Entity scorer = game.world().entity("scorer").orElseThrow();
    final Entity warrior = game.world().entity("warrior").orElseThrow();
    final Entity ogre = game.world().entity("ogre").orElseThrow();

    private long hits;
    private long checked;
    private double ogreHealth = ogre.get("Health");
    private double warriorHealth = warrior.get("Health");

    @Benchmark
    public Applied run() {
        hits++;
        return Effects.of(ogre).apply(strike, warrior);
    }

    @Override
    public void check() {
        // One hit at a time, so that the sums round as the game's do.
        for (; checked < hits; checked++) {
            ogreHealth -= DAMAGE;
            warriorHealth += DAMAGE / 4;
        }
        expect("The ogre's Health", Math.rint(ogreHealth), Math.rint(ogre.get("Health")));
        expect("The warrior's Health", Math.rint(warriorHealth), Math.rint(warrior.get("Health")));
        Effects.of(scorer).apply("Count");
        expect("The number of wounds heard", (double) hits, scorer.get("Wounds"));
        expect("The number of heals heard", (double) hits, scorer.get("Heals"));
    }

    @Override
    public void close() {
        super.close();
        rules.close();
    }
}
