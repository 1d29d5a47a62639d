package dev.cantrip.bench;

import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** The arena's hit and duel with no engine: plain fields and methods, as a game might have them. {@code plain-arena.js} is the same. */
@State(Scope.Thread)
public class PlainArena {
    private static final double NEVER = Double.POSITIVE_INFINITY;
    private static final double[] PENETRATION = {1, 0.25, 10, 0.15, 20, 0.085, 40, 0.035};
    private static final double[] ARMOR = {1, 0.333, 10, 0.25, 20, 0.15, 40, 0.085};
    private static final double[] CRIT_RESISTANCE = {1, 0.15, 10, 0.1, 20, 0.08, 40, 0.06};

    private static final class Fighter {
        final double maxHealth;
        final double attack;
        final double armor;
        double health;
        double level = 1;
        double penetration;
        double block;
        double crit;
        double critResistance;
        double resistance;
        double lifeSteal;
        double shield;
        double shieldEnds;

        Fighter(double health, double attack, double armor) {
            this.health = health;
            this.maxHealth = health;
            this.attack = attack;
            this.armor = armor;
        }
    }

    private final Fighter attacker = warrior(1e11);
    private final Fighter ogre = new Fighter(1e11, 5, 40);
    private int bits = 1;
    private double time;
    private long wounds;
    private long heals;

    public PlainArena() {
        attacker.health = 100;
        ogre.resistance = 20;
    }

    private static Fighter warrior(double health) {
        var warrior = new Fighter(health, 35, 15);
        warrior.penetration = 20;
        warrior.block = 20;
        warrior.lifeSteal = 25;
        return warrior;
    }

    /** A xorshift generator. */
    private double random() {
        bits ^= bits << 13;
        bits ^= bits >>> 17;
        bits ^= bits << 5;
        return Integer.toUnsignedLong(bits) / 0x1p32;
    }

    private static double at(double[] curve, double level) {
        int i = 0;
        while (i + 2 < curve.length && curve[i + 2] <= level) {
            i += 2;
        }
        return curve[i + 1];
    }

    private void wound(Fighter source, Fighter target, double amount) {
        double absorbed = time < target.shieldEnds ? Math.min(target.shield, amount) : 0;
        target.shield -= absorbed;
        double lost = Math.min(amount - absorbed, target.health);
        target.health -= lost;
        wounds += lost > 0 ? 1 : 0;
        double stolen = lost * source.lifeSteal / 100;
        if (stolen > 0 && source.health < source.maxHealth) {
            source.health = Math.min(source.maxHealth, source.health + stolen);
            heals++;
        }
    }

    /** Returns false if it was blocked. */
    private boolean strike(Fighter source, Fighter target, double share) {
        double amount = source.attack * share * (1 - target.resistance / 100);
        boolean blocked = random() < target.block / 100;
        amount = blocked ? amount / 2 : amount;
        double armor = target.armor * (1 - source.penetration * at(PENETRATION, source.level) / 100);
        amount = Math.max(0, amount * (1 - armor * at(ARMOR, target.level) / 100));
        boolean critical = random() < (source.crit - target.critResistance * at(CRIT_RESISTANCE, target.level)) / 100;
        wound(source, target, critical ? 2 * amount : amount);
        return !blocked;
    }

    @Benchmark
    public boolean hit() {
        return strike(attacker, ogre, 1);
    }

    /** The wounds, the heals and the ogre's health. */
    List<Double> tally() {
        return List.of((double) wounds, (double) heals, ogre.health);
    }

    /** Returns how long it lasted. */
    @Benchmark
    public double duel() {
        var duel = new Duel();
        time = 0;
        while (duel.goesOn() && time < 60) {
            duel.mageActs();
            duel.warriorActs();
            double end = time + 0.4 + 0.8 * random();
            while (duel.goesOn() && time < end) {
                duel.runNextBefore(end);
            }
        }
        return time;
    }

    private final class Duel {
        final Fighter mage = new Fighter(150, 85, 5);
        final Fighter warrior = warrior(180);
        double mana = 200;
        double shieldReady;
        double fireballReady;
        double bashReady;
        double slashReady;
        double stunEnds;
        double castLands = NEVER;
        double burnTicks = NEVER;
        double burnEnds;
        int stacks;

        Duel() {
            mage.crit = 5;
        }

        boolean goesOn() {
            return mage.health > 0 && warrior.health > 0;
        }

        void mageActs() {
            boolean canCast = time >= stunEnds && castLands == NEVER;
            if (canCast && time >= shieldReady && mana >= 20) {
                mana -= 20;
                shieldReady = time + 12;
                mage.shield = 80;
                mage.shieldEnds = time + 10;
            } else if (canCast && time >= fireballReady && mana >= 30) {
                castLands = time + 1.5;
            }
        }

        void warriorActs() {
            if (time >= bashReady) {
                bashReady = time + 8;
                strike(warrior, mage, 0.5);
                stunEnds = time + 2;
                castLands = NEVER;
            } else if (time >= slashReady) {
                slashReady = time + 1.5;
                strike(warrior, mage, 1);
            }
        }

        void runNextBefore(double end) {
            time = Math.min(end, Math.min(castLands, burnTicks));
            if (time == burnTicks) {
                stacks = time > burnEnds + 1e-9 ? 0 : stacks;
                wound(mage, warrior, 5.0 * stacks);
                burnTicks = stacks > 0 ? time + 1 : NEVER;
            } else if (time == castLands) {
                castLands = NEVER;
                mana -= 30;
                fireballReady = time + 1;
                if (strike(mage, warrior, 1)) {
                    boolean burns = time < burnEnds;
                    stacks = burns ? Math.min(3, stacks + 1) : 1;
                    burnTicks = burns ? burnTicks : time + 1;
                    burnEnds = time + 4;
                }
            }
        }
    }
}
