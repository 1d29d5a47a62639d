/**
 * What a mistake looks like: the one exception, the place it points to, and how names and numbers are worded. It
 * depends on nothing else in Cantrip.
 */
@NullMarked
package dev.cantrip.error;

import org.jspecify.annotations.NullMarked;
