/**
 * What an attribute is, and the arithmetic of modifiers and curves, with no entity in sight. It depends on {@code tag}
 * and the packages below it.
 */
@NullMarked
package dev.cantrip.attribute;

import org.jspecify.annotations.NullMarked;
