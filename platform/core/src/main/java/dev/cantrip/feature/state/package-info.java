/** The state that features keep for each entity, player, world or game, and the codecs that store and send it. */
@NullMarked
package dev.cantrip.feature.state;

import org.jspecify.annotations.NullMarked;
