/**
 * The extension points that a plugin implements, and the host that reads, starts and stops plugin jars. Each running
 * plugin becomes one source of rules, which the caller swaps into a game. Depends on core and PF4J.
 */
@NullMarked
package dev.cantrip.plugin;

import org.jspecify.annotations.NullMarked;
