/** Machinery: combines a base value with the modifiers that count in it. It uses only the packages below {@code world}. */
@NullMarked
package dev.cantrip.attribute.formula;

import org.jspecify.annotations.NullMarked;
