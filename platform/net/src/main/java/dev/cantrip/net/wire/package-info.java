/** Bytes: the values and the kinds of message in docs/protocol.md, and the form that a codec has on the wire. */
@NullMarked
package dev.cantrip.net.wire;

import org.jspecify.annotations.NullMarked;
