/** Says which file an import means, whether it may be read, and which packages a plugin needs. It uses no other package here. */
@NullMarked
package dev.cantrip.script.resolving;

import org.jspecify.annotations.NullMarked;
