/**
 * Writes reports and replays as JSON, CSV and figures. It reads only the lab's API.
 */
@Internal
@NullMarked
package dev.cantrip.lab.report;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
