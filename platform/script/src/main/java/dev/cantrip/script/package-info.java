/**
 * Rules written in JavaScript, behind {@link dev.cantrip.script.ScriptEngine}. This package only translates: it checks
 * option names and JavaScript types, and leaves every rule of the game to the core. It depends on the core and on
 * GraalJS, and no GraalJS type appears in its public API.
 */
@NullMarked
package dev.cantrip.script;

import org.jspecify.annotations.NullMarked;
