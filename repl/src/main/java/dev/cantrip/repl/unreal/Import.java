package dev.cantrip.repl.unreal;

import java.util.List;

/**
 * One call that a new project's main script makes.
 *
 * @param path in the Unreal project, with forward slashes. For C++ it is a folder
 * @param options each as JavaScript, such as {@code key: false}
 * @param title what to name the result after. Empty for tags, which need no name
 * @param summary what it reads, such as {@code 12 rows}
 */
public record Import(String function, String path, List<String> options, String title, String summary) {}
