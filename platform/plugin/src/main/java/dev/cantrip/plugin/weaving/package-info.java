/**
 * Knows when a plugin's code is running, by calls that are woven into its classes as they load. That gives it its context
 * class loader and its time limit, however it was reached, and costs other code nothing. Depends on core's errors, ASM
 * and SLF4J, and on PF4J for the log of its {@code Plugin}.
 */
@NullMarked
package dev.cantrip.plugin.weaving;

import org.jspecify.annotations.NullMarked;
