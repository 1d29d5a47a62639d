/**
 * What was asked: the options, checked against a scenario and laid out as variants to run. It runs nothing.
 */
@Internal
@NullMarked
package dev.cantrip.lab.plan;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
