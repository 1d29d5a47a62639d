package dev.cantrip.bench;

/** {@link Duels}, in the lab on two threads. */
public class DuelsOnTwoThreads extends DuelsInTheLab {
    @Override
    int threads() {
        return 2;
    }
}
