/**
 * What a project needs to serve or to join: credentials, and rules that are sent to clients. It uses {@code loading}.
 */
@Internal
@NullMarked
package dev.cantrip.runtime.multiplayer;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
