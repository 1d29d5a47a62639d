package dev.cantrip.runtime;

import dev.cantrip.error.Internal;
import dev.cantrip.script.testing.Snapshots;

/**
 * What the flags of {@code cantrip test} choose.
 *
 * @param filter a part of the full names of the tests to run; empty for all
 * @param underCi a missing snapshot then fails, since nobody would commit the new one
 */
@Internal
public record TestOptions(String filter, boolean update, boolean coverage, boolean underCi) {
    /** Reads the variable {@code CI} to tell whether this is a CI server. */
    public static TestOptions of(String filter, boolean update, boolean coverage) {
        return new TestOptions(
                filter,
                update,
                coverage,
                !System.getenv().getOrDefault("CI", "").matches("(?i)|0|false"));
    }

    Snapshots.Writing writing() {
        return update ? Snapshots.Writing.ALL : underCi ? Snapshots.Writing.NOTHING : Snapshots.Writing.NEW;
    }
}
