package dev.cantrip.clock;

/**
 * A time to which a world is advanced. Rules see only its whole flicks. The rest is carried into the next step, so that
 * many small steps come to as much as one large one.
 *
 * @param flicks {@link Flicks#NEVER} if it is past the end of the clock
 * @param carry the part of a flick that is left over, from 0 up to 1
 */
public record Moment(long flicks, double carry) {
    /** That many seconds later, which must be 0 or more. */
    public Moment after(String what, double seconds) {
        double step = Flicks.unrounded(what, seconds);
        long whole = (long) step;
        double left = carry + (step - (double) whole);
        if (left > 0) {
            // Twice a span's allowance, so that the clock never stops short of a span that was rounded up.
            double nearlyWhole = 1 - Math.min(0.5, 2 * Flicks.error(flicks + step));
            while (left >= nearlyWhole) {
                whole++;
                left--;
            }
            boolean isDust = left <= step * Flicks.RELATIVE_ERROR / 2;
            left = isDust ? 0 : left;
        }
        return new Moment(Flicks.after(flicks, whole), left);
    }
}
