/** Machinery: finds things by the tags that concern them, without visiting the rest. It uses only {@code tag}. */
@NullMarked
package dev.cantrip.tag.index;

import org.jspecify.annotations.NullMarked;
