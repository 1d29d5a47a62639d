/**
 * Decides which plugins run in one load of a project: it reads their jars and folders, starts them beside those that are
 * running, and leaves out any that is at fault. It writes no file and changes no game. Depends on plugin and script.
 */
@Internal
@NullMarked
package dev.cantrip.runtime.plugins;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
