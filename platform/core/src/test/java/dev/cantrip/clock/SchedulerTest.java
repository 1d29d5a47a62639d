package dev.cantrip.clock;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class SchedulerTest {
    private static final class Expected extends Timer {
        final Phase phase;
        final long age;
        long time = Flicks.NEVER;

        Expected(Phase phase, long age) {
            super(phase, age);
            this.phase = phase;
            this.age = age;
        }

        @Override
        public void run() {}
    }

    private static final Comparator<Expected> FIRST = Comparator.<Expected>comparingLong(each -> each.time)
            .thenComparing(each -> each.phase)
            .thenComparingLong(each -> each.age);

    @Test
    void timersComeOutAsFromASortedListWhateverIsSetMovedOrCancelled() {
        List<Phase> phases = List.of(Phase.values());
        for (int seed = 0; seed < 200; seed++) {
            SplittableRandom random = new SplittableRandom(seed);
            Scheduler scheduler = new Scheduler();
            List<Expected> timers = IntStream.range(0, 40)
                    .mapToObj(age -> new Expected(phases.get(random.nextInt(phases.size())), age))
                    .toList();
            int scale = 1 + random.nextInt(52);
            for (int step = 0; step < 400; step++) {
                Expected timer = timers.get(random.nextInt(timers.size()));
                long later = scheduler.now() + (random.nextLong(4) << random.nextInt(scale));
                switch (random.nextInt(200) == 0 ? 6 : random.nextInt(6)) {
                    case 0, 1, 2 -> set(scheduler, timer, later);
                    case 3 -> set(scheduler, timer, Flicks.NEVER);
                    case 4, 5 -> pollOne(scheduler, timers, later);
                    default -> {
                        scheduler.restart(random.nextLong(later + 1));
                        timers.forEach(each -> each.time = Flicks.NEVER);
                        assertThat(timers).allMatch(each -> each.due() == Flicks.NEVER);
                    }
                }
                assertThat(timer.due()).isEqualTo(timer.time);
                assertThat(scheduler.isIdle()).isEqualTo(timers.stream().allMatch(each -> each.time == Flicks.NEVER));
            }
        }
    }

    private static void set(Scheduler scheduler, Expected timer, long time) {
        timer.time = time;
        scheduler.schedule(timer, time);
    }

    private static void pollOne(Scheduler scheduler, List<Expected> timers, long end) {
        Expected first = Collections.min(timers, FIRST);
        assertThat(scheduler.poll(end)).isSameAs(first.time <= end ? first : null);
        assertThat(scheduler.now()).isEqualTo(Math.min(first.time, end));
        if (first.time <= end) {
            first.time = Flicks.NEVER;
            assertThat(scheduler.hasMoreNow())
                    .isEqualTo(timers.stream().anyMatch(each -> each.time == scheduler.now()));
        }
    }
}
