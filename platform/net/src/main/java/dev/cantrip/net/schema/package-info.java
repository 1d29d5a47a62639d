/** What a game's features send and take, numbered in the same way on both sides. It depends on {@code wire}. */
@NullMarked
package dev.cantrip.net.schema;

import org.jspecify.annotations.NullMarked;
