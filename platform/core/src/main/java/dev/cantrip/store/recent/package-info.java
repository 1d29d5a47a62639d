/** Machinery: remembers the answers to lookups that rules repeat on every hit. */
@NullMarked
package dev.cantrip.store.recent;

import org.jspecify.annotations.NullMarked;
