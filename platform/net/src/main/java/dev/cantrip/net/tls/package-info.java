/** A server's certificate: making one, and reading one from PEM files. It needs the JDK alone. */
@NullMarked
package dev.cantrip.net.tls;

import org.jspecify.annotations.NullMarked;
