/**
 * Reads and checks a plugin's jar, and compares versions. It runs none of a plugin's code.
 */
@Internal
@NullMarked
package dev.cantrip.plugin.jar;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
