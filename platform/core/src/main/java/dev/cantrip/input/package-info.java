/**
 * A player's keys, turned into actions: key, modifiers, triggers, action, event. Start at
 * {@link dev.cantrip.input.InputContext} and {@link dev.cantrip.input.Input}. It depends on {@code world} and the packages
 * below it, and reaches machines and abilities only by sending events.
 */
@NullMarked
package dev.cantrip.input;

import org.jspecify.annotations.NullMarked;
