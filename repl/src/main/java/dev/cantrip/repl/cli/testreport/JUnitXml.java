package dev.cantrip.repl.cli.testreport;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import dev.cantrip.error.CantripException;
import dev.cantrip.feature.prompt.SafeText;
import dev.cantrip.output.FileKind;
import dev.cantrip.repl.cli.process.Output;
import dev.cantrip.runtime.TestResult;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Test results in the format that CI servers read, with one suite for each file. */
public final class JUnitXml {
    /** Other test runners write JUnit XML too, with other attributes or in another order. */
    public static final FileKind KIND = FileKind.startingWith(
            "a JUnit report of Cantrip's",
            "<\\?xml [^>]*>\n<testsuites tests=\"\\d+\" failures=\"\\d+\" errors=\"0\"( skipped=\"\\d+\")? time=\"\\d+\\.\\d{3}\">\n"
                    + "(</testsuites>|  <testsuite name=\"[^\"]*\\.(?i:[mc]?[jt]s)\" tests=)");

    /** What XML cannot hold even escaped, once control characters have been spelt out. */
    private static final Pattern ILLEGAL = Pattern.compile("[\\p{Cs}\\x{FFFE}\\x{FFFF}]");

    private final XMLStreamWriter xml;

    private JUnitXml(XMLStreamWriter xml) {
        this.xml = xml;
    }

    public static String of(List<TestResult> results) {
        var text = new StringWriter();
        try {
            new JUnitXml(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text)).document(results);
        } catch (XMLStreamException e) {
            throw new IllegalStateException("writing XML to a string", e);
        }
        return text + "\n";
    }

    private void document(List<TestResult> results) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open("testsuites", 0);
        totals(results);
        Map<String, List<TestResult>> byFile = results.stream()
                .collect(groupingBy(result -> Output.shown(result.file()), LinkedHashMap::new, toList()));
        for (var suite : byFile.entrySet()) {
            open("testsuite", 1);
            attribute("name", suite.getKey());
            totals(suite.getValue());
            for (TestResult result : suite.getValue()) {
                testCase(suite.getKey(), result);
            }
            close(1);
        }
        close(0);
        xml.flush();
    }

    private void testCase(String file, TestResult result) throws XMLStreamException {
        open("testcase", 2);
        attribute("classname", file);
        attribute("name", result.name());
        attribute("time", seconds(List.of(result)));
        CantripException failure = result.failure();
        if (failure != null) {
            xml.writeStartElement("failure");
            attribute("message", failure.sentence());
            xml.writeCharacters(legal(SafeText.of(failure.report())));
            for (FailureDetails.Line line : FailureDetails.of(result.evidence())) {
                xml.writeCharacters("\n" + legal(line.text()));
            }
            xml.writeEndElement();
        } else if (isSkipped(result)) {
            xml.writeEmptyElement("skipped");
        }
        xml.writeEndElement();
    }

    private void totals(List<TestResult> results) throws XMLStreamException {
        attribute("tests", Integer.toString(results.size()));
        attribute(
                "failures",
                Long.toString(
                        results.stream().filter(result -> !result.passed()).count()));
        attribute("errors", "0");
        long skipped = results.stream().filter(JUnitXml::isSkipped).count();
        if (skipped > 0) {
            attribute("skipped", Long.toString(skipped));
        }
        attribute("time", seconds(results));
    }

    private static boolean isSkipped(TestResult result) {
        return result.passed() && result.status() != TestResult.Status.PASSED;
    }

    private void open(String element, int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    private void attribute(String name, String value) throws XMLStreamException {
        xml.writeAttribute(name, legal(SafeText.line(value)));
    }

    private static String legal(String text) {
        return ILLEGAL.matcher(text).replaceAll("\uFFFD");
    }

    private static String seconds(List<TestResult> results) {
        long millis =
                results.stream().mapToLong(result -> result.time().toMillis()).sum();
        return BigDecimal.valueOf(millis, 3).toPlainString();
    }
}
