/** Puts a server's state into a client's world. It uses all the other machinery. */
@NullMarked
package dev.cantrip.world.mirror;

import org.jspecify.annotations.NullMarked;
