/** Scenarios for the balance lab, as a feature. It uses only what a plugin can. */
@NullMarked
package dev.cantrip.scenario;

import org.jspecify.annotations.NullMarked;
