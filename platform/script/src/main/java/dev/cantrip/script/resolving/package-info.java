/** Says which file an import means, and whether it may be read. It uses no other package here. */
@NullMarked
package dev.cantrip.script.resolving;

import org.jspecify.annotations.NullMarked;
