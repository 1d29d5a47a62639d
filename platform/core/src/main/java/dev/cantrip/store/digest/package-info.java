/** Machinery: hashes and weighs plain data. It uses only {@code store}. */
@NullMarked
package dev.cantrip.store.digest;

import org.jspecify.annotations.NullMarked;
