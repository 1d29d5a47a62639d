/**
 * The extension points that a plugin implements, and the context that it is given. The packages below this one read,
 * start and stop plugin jars. Depends on core and PF4J.
 */
@NullMarked
package dev.cantrip.plugin;

import org.jspecify.annotations.NullMarked;
