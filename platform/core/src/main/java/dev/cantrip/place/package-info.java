/** Positions, and finding entities by tags and distance, as a feature. It uses only what a plugin can. */
@NullMarked
package dev.cantrip.place;

import org.jspecify.annotations.NullMarked;
