/**
 * What a feature uses to talk between a server and its clients: requests, their answers, and predictions. The network
 * itself is in {@code cantrip-net}, which implements the interfaces here and knows no feature.
 */
@NullMarked
package dev.cantrip.feature.net;

import org.jspecify.annotations.NullMarked;
