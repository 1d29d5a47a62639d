/** Reads a server's frames, shows them in a client's world, and lays predictions over them. */
@NullMarked
package dev.cantrip.net.client;

import org.jspecify.annotations.NullMarked;
