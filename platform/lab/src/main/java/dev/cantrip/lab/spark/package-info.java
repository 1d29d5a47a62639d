/**
 * Runs batches as Spark tasks, with nothing of Spark's on the class path. {@code SparkRunner} groups batches into tasks, and sends
 * them to the program in {@code relay}, which {@code spark-submit} runs beside this process. A {@code Parcel} takes Cantrip and the
 * project to each executor, where a {@code TaskRunner} does the work.
 */
@Internal
@NullMarked
package dev.cantrip.lab.spark;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
