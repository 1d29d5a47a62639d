/**
 * JMH benchmarks, each of which checks what its work did, and the table that compares them with a yardstick. It uses
 * only the public API of the core and of scripts. Its classes are public for JMH's sake alone.
 */
@NullMarked
package dev.cantrip.bench;

import org.jspecify.annotations.NullMarked;
