package dev.cantrip.lab.report;

import static com.fasterxml.jackson.core.JsonToken.START_ARRAY;
import static com.fasterxml.jackson.core.JsonToken.START_OBJECT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_NUMBER_INT;
import static com.fasterxml.jackson.core.JsonToken.VALUE_STRING;

import dev.cantrip.output.FileKind;
import java.util.Map;

/** How to know the file of a report or a replay, whichever release wrote it. */
public final class ReportFiles {
    public static final FileKind JSON = FileKind.jsonWith(
                    "a JSON report",
                    Map.of(
                            "scenario",
                            VALUE_STRING,
                            "seed",
                            VALUE_NUMBER_INT,
                            "metrics",
                            START_OBJECT,
                            "notes",
                            START_ARRAY))
            .or(FileKind.jsonWith(
                    "a JSON replay",
                    Map.of(
                            "run",
                            VALUE_NUMBER_INT,
                            "results",
                            START_OBJECT,
                            "log",
                            START_ARRAY,
                            "leftOut",
                            VALUE_NUMBER_INT)));

    public static final FileKind CSV = FileKind.startingWith(
            "a CSV report", "variant,metric,type,count,mean,low,high,|time,kind,entity,name,what,why\n");

    public static final FileKind HTML =
            FileKind.startingWith("an HTML report", "(?s)<!doctype html>.* · Cantrip lab</title>");

    private ReportFiles() {}
}
