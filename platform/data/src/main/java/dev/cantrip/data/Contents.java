package dev.cantrip.data;

import dev.cantrip.data.tags.TagReader;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.data.text.Text;
import dev.cantrip.data.workbook.Workbook;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.output.FileFaults;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What was found at a path: text, C++, a workbook or a folder. */
sealed interface Contents {
    /** As mistakes show it. */
    String name();

    /** The text in which to look for a table. */
    Text table(@Nullable String sheet);

    /** Changes when a table in it does. */
    default int checksum() {
        return this instanceof Plain plain ? plain.text.content.hashCode() : 0;
    }

    default CantripException mistake(String sentence) {
        return new CantripException(sentence, Origin.of(name(), 0));
    }

    static Contents read(Path path, String name, long mostBytes, @Nullable Charset encoding) {
        try {
            if (Files.isDirectory(path)) {
                SourceFolder listing = SourceFolder.list(path, Folder::mayHoldTags);
                return new Folder(path, name.isEmpty() ? "." : name, listing, mostBytes, encoding);
            }
            byte[] bytes = bytesOf(path, mostBytes);
            if (isWorkbook(bytes)) {
                return new Book(new Workbook(bytes, name), name, Arrays.hashCode(bytes));
            }
            String text = TextFile.decode(bytes, encoding);
            return SourceFolder.CPP.matcher(name).matches()
                    ? new Code(Text.ofCode(text, name))
                    : new Plain(Text.of(text, name));
        } catch (IOException e) {
            throw unreadable(name, e);
        }
    }

    private static byte[] bytesOf(Path file, long mostBytes) throws IOException {
        if (!Files.isRegularFile(file)) {
            throw new IOException(Files.exists(file) ? "it is not a file" : "there is no such file");
        }
        if (Files.size(file) > mostBytes) {
            String limit = mostBytes % (1 << 20) == 0 ? (mostBytes >> 20) + " MB" : mostBytes + " bytes";
            throw new IOException("it is larger than the limit of " + limit);
        }
        return Files.readAllBytes(file);
    }

    private static CantripException unreadable(String name, IOException cause) {
        return new CantripException(
                "Cannot read " + Names.quote(name) + ": " + FileFaults.why(cause) + ".", Origin.UNKNOWN, cause);
    }

    /** By the first bytes of a zip file or of an older Office file, so that text never loads the workbook's libraries. */
    private static boolean isWorkbook(byte[] bytes) {
        int signature =
                bytes.length < Integer.BYTES ? 0 : ByteBuffer.wrap(bytes).getInt();
        return signature == 0x504B0304 || signature == 0xD0CF11E0;
    }

    record Plain(Text text) implements Contents {
        @Override
        public String name() {
            return text.name;
        }

        @Override
        public Text table(@Nullable String sheet) {
            if (TagReader.isSettings(text)) {
                throw mistake("This is a settings file, not a table. Only tags can be imported from it.");
            }
            return text;
        }
    }

    record Code(Text text) implements Contents {
        @Override
        public String name() {
            return text.name;
        }

        @Override
        public Text table(@Nullable String sheet) {
            throw mistake("This is C++, not a table. Only tags can be imported from it.");
        }
    }

    record Book(Workbook workbook, String name, int checksum) implements Contents {
        @Override
        public Text table(@Nullable String sheet) {
            return workbook.sheet(sheet);
        }
    }

    /** Its files are read only when asked for, so that the caller can watch them even if one has a mistake. */
    record Folder(
            Path path,
            String name,
            SourceFolder listing,
            long mostBytes,
            @Nullable Charset encoding) implements Contents {
        private static boolean mayHoldTags(Path file) {
            return SourceFolder.CPP.matcher(file.toString()).matches()
                    || file.toString().toLowerCase(Locale.ROOT).endsWith(".ini");
        }

        @Override
        public Text table(@Nullable String sheet) {
            throw mistake("This is a folder, not a table. Only tags can be imported from it.");
        }

        List<Path> parts() {
            return Stream.concat(listing.folders().stream(), listing.files().stream())
                    .toList();
        }

        void readTags(TagReader into) {
            var mistakes = new Mistakes();
            mistakes.tryEach(listing.files().stream(), file -> into.include(tagsOf(file)));
            mistakes.throwIfAny();
            listing.links().forEach(link -> into.skip(nameOf(link), "a link inside a folder is not followed."));
        }

        /** Most of a folder's files are about other things, and nothing in those is a mistake. */
        private TagReader tagsOf(Path file) {
            var reader = new TagReader();
            try {
                String text = TextFile.decode(bytesOf(file, mostBytes), encoding);
                if (SourceFolder.CPP.matcher(file.toString()).matches()) {
                    reader.readCode(Text.ofCode(text, nameOf(file)));
                } else if (TagReader.listsTags(text)) {
                    reader.readSettings(Text.of(text, nameOf(file)));
                }
                return reader;
            } catch (IOException e) {
                throw unreadable(nameOf(file), e);
            }
        }

        private String nameOf(Path file) {
            String inside = path.relativize(file)
                    .toString()
                    .replace(path.getFileSystem().getSeparator(), "/");
            return name.equals(".") ? inside : name + "/" + inside;
        }
    }
}
