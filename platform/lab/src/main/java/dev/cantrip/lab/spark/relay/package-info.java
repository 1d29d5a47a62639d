/**
 * All that runs on Spark's class path. It uses the JDK alone, and Spark by reflection, so the build needs no Spark and none of
 * Cantrip's libraries meets one of Spark's. Tasks and their results pass through it as bytes.
 */
@Internal
@NullMarked
package dev.cantrip.lab.spark.relay;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
