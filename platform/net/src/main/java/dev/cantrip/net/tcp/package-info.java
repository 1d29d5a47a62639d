/**
 * Connections over TCP and TLS, on Netty, which no other package needs. A message is its length in four bytes, big-endian, and then its bytes. The network's
 * thread only fills and empties queues: it never calls the game, and the game never waits for it.
 */
@NullMarked
package dev.cantrip.net.tcp;

import org.jspecify.annotations.NullMarked;
