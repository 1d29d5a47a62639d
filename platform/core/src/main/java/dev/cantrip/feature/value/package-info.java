/**
 * The types of the values that pass between scripts and features. A type says once how a value is read, written, checked,
 * shown and typed. It uses {@code world}'s API and the packages below it.
 */
@NullMarked
package dev.cantrip.feature.value;

import org.jspecify.annotations.NullMarked;
