/**
 * One authority and its mirrors: a {@link dev.cantrip.net.Server} replicates a world to each
 * {@link dev.cantrip.net.Client} over a {@link dev.cantrip.net.Connection}. Nothing here has a thread, a socket or a
 * clock of its own. It depends on the core alone.
 */
@NullMarked
package dev.cantrip.net;

import org.jspecify.annotations.NullMarked;
