/**
 * State machines: nested states that hold tags, effects and cues, and move on events, timeouts and conditions. Start at
 * {@link dev.cantrip.state.Machine} and {@link dev.cantrip.state.Machines}. It depends on {@code effect} and the packages
 * below it.
 */
@NullMarked
package dev.cantrip.state;

import org.jspecify.annotations.NullMarked;
