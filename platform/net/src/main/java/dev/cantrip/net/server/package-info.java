/** Finds what has changed in a server's world, writes it as frames, and carries out clients' requests. */
@NullMarked
package dev.cantrip.net.server;

import org.jspecify.annotations.NullMarked;
