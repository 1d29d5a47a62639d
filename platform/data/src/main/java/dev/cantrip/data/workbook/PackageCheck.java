package dev.cantrip.data.workbook;

import com.fasterxml.aalto.stax.InputFactoryImpl;
import dev.cantrip.data.text.Nesting;
import dev.cantrip.error.CantripException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.codehaus.stax2.XMLInputFactory2;

/**
 * Looks through a workbook before the library does. The library has no limits: it unpacks whatever there is, and allocates
 * by any column or string number that a cell gives. Nor can it tell a formula without a value from one that gives "".
 */
final class PackageCheck {
    /** In bytes, of all the parts together. */
    static final int MOST_UNPACKED = 128 << 20;

    private static final int MOST_PARTS = 10_000;
    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}[1-9]\\d{0,6}");

    private final Set<String> numericFormulas = new HashSet<>();
    private boolean hasStyles;
    private long strings;
    private long lastStringUsed = -1;

    private PackageCheck() {}

    /** Is there a formula at that address, in any sheet, that does not give text? */
    boolean hasNumericFormula(String address) {
        return numericFormulas.contains(address);
    }

    boolean hasStyles() {
        return hasStyles;
    }

    static PackageCheck run(byte[] workbook) throws IOException, XMLStreamException {
        var check = new PackageCheck();
        try (ZipFile zip = ZipFile.builder().setByteArray(workbook).get()) {
            var parts = Collections.list(zip.getEntries());
            if (parts.size() > MOST_PARTS) {
                throw new CantripException("The workbook has more than the limit of " + MOST_PARTS + " parts.");
            }
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw new CantripException("This is not an Excel workbook. Save it as .xlsx or as CSV.");
            }
            long unpacked = 0;
            for (ZipArchiveEntry part : parts) {
                unpacked += Math.min(Math.max(0, part.getSize()), MOST_UNPACKED + 1L);
            }
            if (unpacked > MOST_UNPACKED) {
                throw new CantripException("The workbook unpacks to more than the limit of " + (MOST_UNPACKED >> 20)
                        + " MB. Save the sheet as CSV, or in a workbook of its own.");
            }
            for (ZipArchiveEntry part : parts) {
                check.scan(contentOf(part, zip), part.getName());
            }
        }
        if (check.lastStringUsed >= check.strings) {
            throw new IOException("a cell names a string that is not there");
        }
        return check;
    }

    private static byte[] contentOf(ZipArchiveEntry part, ZipFile zip) throws IOException {
        try (InputStream in = zip.getInputStream(part)) {
            byte[] content = in.readNBytes((int) part.getSize());
            var checksum = new CRC32();
            checksum.update(content);
            if (in.read() >= 0 || checksum.getValue() != part.getCrc()) {
                throw new IOException("a part is not what its directory says");
            }
            return content;
        }
    }

    /** A part need not be XML, and the library may be told to read one of any name. */
    private void scan(byte[] part, String name) throws XMLStreamException {
        XMLInputFactory factory = new InputFactoryImpl();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory2.P_LAZY_PARSING, false);
        try {
            scan(factory.createXMLStreamReader(new ByteArrayInputStream(part)));
        } catch (XMLStreamException e) {
            if (name.endsWith(".xml")) {
                throw e;
            }
        }
    }

    private void scan(XMLStreamReader xml) throws XMLStreamException {
        int depth = 0;
        String address = "";
        String type = "";
        while (xml.hasNext()) {
            int event = xml.next();
            depth -= event == XMLStreamConstants.END_ELEMENT ? 1 : 0;
            if (event != XMLStreamConstants.START_ELEMENT) {
                continue;
            }
            if (++depth > Nesting.DEEPEST) {
                throw new CantripException(
                        "The workbook nests deeper than the limit of " + Nesting.DEEPEST + " levels.");
            }
            String element = xml.getLocalName();
            if (element.equals("si")) {
                strings++;
            } else if (element.equals("styleSheet")) {
                hasStyles = true;
            } else if (element.equals("c")) {
                address = Objects.requireNonNullElse(xml.getAttributeValue(null, "r"), "A1");
                type = Objects.requireNonNullElse(xml.getAttributeValue(null, "t"), "n");
                if (!ADDRESS.matcher(address).matches()) {
                    throw new XMLStreamException("a cell has no valid address");
                }
            } else if (element.equals("v") && type.equals("s")) {
                String number = xml.getElementText();
                lastStringUsed = Math.max(lastStringUsed, number.isEmpty() ? -1 : Long.parseLong(number));
                type = "";
                depth--;
            } else if (element.equals("f") && type.equals("n")) {
                numericFormulas.add(address);
            }
        }
    }
}
