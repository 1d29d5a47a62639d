/** Turns TypeScript into JavaScript, with swc. It uses no other package here, and loads only for a TypeScript file. */
@NullMarked
package dev.cantrip.script.typescript;

import org.jspecify.annotations.NullMarked;
