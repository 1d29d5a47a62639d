/**
 * Gives scripts whatever features have declared. It knows no feature, and uses {@code engine}.
 *
 * <p>Its getters and methods are built-in functions of GraalJS's own kind, written in Java, and values cross in GraalJS's own
 * form. So no JavaScript stands between a script and a feature, to be interpreted or compiled. {@code JsObjects} and
 * {@code NativeCode} hold nearly all that depends on GraalJS's insides, which is why its version is pinned.
 */
@NullMarked
package dev.cantrip.script.binding;

import org.jspecify.annotations.NullMarked;
