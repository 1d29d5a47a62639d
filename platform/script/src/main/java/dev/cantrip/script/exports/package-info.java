/** The exports of {@code 'cantrip'} that are about scripts themselves, and not about a world. It uses {@code testing}. */
@NullMarked
package dev.cantrip.script.exports;

import org.jspecify.annotations.NullMarked;
