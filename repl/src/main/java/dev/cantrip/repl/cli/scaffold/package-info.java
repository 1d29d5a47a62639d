/**
 * Writes the files of {@code cantrip new}, from the templates among this package's resources. It uses {@code process}.
 */
@Internal
@NullMarked
package dev.cantrip.repl.cli.scaffold;

import dev.cantrip.error.Internal;
import org.jspecify.annotations.NullMarked;
