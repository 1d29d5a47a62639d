/**
 * What a feature uses to talk between a server and its clients: requests, their answers, predictions, and what each
 * client may be sent. The network
 * itself is in {@code cantrip-net}, which implements the interfaces here and knows no feature.
 */
@NullMarked
package dev.cantrip.feature.net;

import org.jspecify.annotations.NullMarked;
