/**
 * Rules written in JavaScript, behind {@link dev.cantrip.script.ScriptEngine}. Scripts are given what features have
 * declared, so nothing here names one. The packages inside this one do the work, on GraalJS, and no GraalJS type appears
 * in this one's API.
 */
@NullMarked
package dev.cantrip.script;

import org.jspecify.annotations.NullMarked;
