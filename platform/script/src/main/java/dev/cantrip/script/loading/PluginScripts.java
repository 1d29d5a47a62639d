package dev.cantrip.script.loading;

import java.nio.file.FileSystem;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;

/**
 * The scripts of one plugin, for the engine to run before the project's.
 *
 * @param declared the ids of the plugins that it depends on
 * @param running those of them that are running, which an optional one need not be
 * @param place its folder or jar, under which its files seem to lie
 * @param shownAs what messages call that place
 * @param main the name of the script to run, at the root of its files
 * @param files opens them, as they were when the plugin was read. The engine closes them
 * @param quiet its top level has run before in this load, so what it prints has been seen
 */
public record PluginScripts(
        String id,
        List<String> declared,
        List<String> running,
        Path place,
        String shownAs,
        String main,
        Supplier<FileSystem> files,
        boolean quiet) {}
