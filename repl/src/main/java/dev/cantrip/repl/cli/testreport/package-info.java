/**
 * Reports the results of {@code cantrip test}, on the terminal and as JUnit XML. It uses {@code process}.
 */
@Internal
@NullMarked
package dev.cantrip.repl.cli.testreport;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
