/** The Java of the {@code absorption} plugin. Its attribute and its effect are in the jar's {@code main.js}. */
@NullMarked
package dev.cantrip.plugins.absorption;

import org.jspecify.annotations.NullMarked;
