/**
 * Gives scripts whatever features have declared. It knows no feature, and uses {@code engine}.
 *
 * <p>Each type of object becomes a generated class, whose members write their arguments into a buffer that both sides share and
 * then call one Java method with no arguments. Objects cross as numbers, and so do strings once both sides have seen them.
 */
@NullMarked
package dev.cantrip.script.binding;

import org.jspecify.annotations.NullMarked;
