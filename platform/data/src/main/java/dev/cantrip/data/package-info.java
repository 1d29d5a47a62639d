/** Files: Unreal's tag lists and tables, and a world saved as JSON. It depends on the core alone. */
@NullMarked
package dev.cantrip.data;

import org.jspecify.annotations.NullMarked;
