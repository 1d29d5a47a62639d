/** The properties, methods and exported functions that features give to scripts. It uses {@code feature.value}. */
@NullMarked
package dev.cantrip.feature.member;

import org.jspecify.annotations.NullMarked;
