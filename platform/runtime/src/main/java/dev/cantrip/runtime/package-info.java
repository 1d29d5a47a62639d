/**
 * Opens a project and keeps it loaded: its scripts and plugins become the rules of one game, and follow the files as
 * they are saved. {@link dev.cantrip.runtime.Project} is where an embedder starts. This package is the API, and those
 * below it do the work. Depends on core, script, plugin and net.
 */
@NullMarked
package dev.cantrip.runtime;

import org.jspecify.annotations.NullMarked;
