package dev.cantrip.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;

/** The workbooks that LibreOffice Calc 7.4 wrote for these tests, and copies of them with one part changed. */
final class Zips {
    static final String SHEET = "xl/worksheets/sheet1.xml";

    private Zips() {}

    static byte[] workbook(String name) throws IOException {
        return Files.readAllBytes(Path.of("src/test/resources/workbooks", name));
    }

    static byte[] edited(byte[] zip, String part, Function<String, byte[]> edit) throws IOException {
        var bytes = new ByteArrayOutputStream();
        try (var in = new ZipInputStream(new ByteArrayInputStream(zip));
                var out = new ZipOutputStream(bytes)) {
            out.setLevel(1);
            for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
                byte[] content = in.readAllBytes();
                out.putNextEntry(new ZipEntry(entry.getName()));
                out.write(entry.getName().equals(part) ? edit.apply(new String(content, UTF_8)) : content);
            }
        }
        return bytes.toByteArray();
    }
}
