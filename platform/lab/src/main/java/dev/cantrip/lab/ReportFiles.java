package dev.cantrip.lab;

import dev.cantrip.error.Internal;
import dev.cantrip.output.FileKind;

/** How to know the file of a report or a replay, whichever release wrote it. */
@Internal
public final class ReportFiles {
    public static final FileKind JSON = FileKind.jsonWith("a JSON report", "scenario", "seed", "metrics", "interrupted")
            .or(FileKind.jsonWith("a JSON replay", "run", "seconds", "results", "log", "leftOut"));

    public static final FileKind CSV = FileKind.startingWith(
            "a CSV report", "variant,metric,type,count,mean,low,high,|time,kind,entity,name,what,why\n");

    public static final FileKind HTML =
            FileKind.startingWith("an HTML report", "(?s)<!doctype html>.* · Cantrip lab</title>");

    private ReportFiles() {}
}
