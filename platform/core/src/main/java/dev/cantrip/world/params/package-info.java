/** Holds and checks the values behind {@link dev.cantrip.world.Params}. It uses none of the other machinery. */
@NullMarked
package dev.cantrip.world.params;

import org.jspecify.annotations.NullMarked;
