/**
 * The plain data that a world's state is written as, for snapshots, hashes, saves and reloads alike. It depends on
 * {@code error} alone.
 */
@NullMarked
package dev.cantrip.store;

import org.jspecify.annotations.NullMarked;
