/**
 * Finds a project's files, and notices when they are saved. It uses no other package of the runtime.
 */
@Internal
@NullMarked
package dev.cantrip.runtime.files;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
