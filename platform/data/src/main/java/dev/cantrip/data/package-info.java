/** Files: Unreal's tags, tables and curves, and a world saved as JSON. The packages inside it do the reading. */
@NullMarked
package dev.cantrip.data;

import org.jspecify.annotations.NullMarked;
