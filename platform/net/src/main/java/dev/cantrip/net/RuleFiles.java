package dev.cantrip.net;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.net.wire.Decoder;
import dev.cantrip.net.wire.Encoder;
import dev.cantrip.net.wire.Protocol;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The scripts and data files that a server's rules were read from, for clients that accept them. Each is named by its path
 * from the project's folder, with forward slashes. No name can lead out of that folder, and none is a jar's.
 */
public final class RuleFiles {
    /** The most bytes in all the files together. */
    public static final int LARGEST = 64 << 20;

    static final int MOST_FILES = 10_000;
    private static final int LONGEST_NAME = 1000;
    private static final Pattern UNSAFE =
            Pattern.compile("(?i)(^|/)\\.{0,2}(/|\\z)|[\\\\\\p{Cc}]|^[a-z]:|\\.(jar|class)\\z");

    private final List<String> modules;
    private final Map<String, byte[]> files;
    private final Map<String, String> links;
    private @Nullable List<byte[]> messages;

    /**
     * @param modules the scripts to run, in order
     * @param files their arrays are kept, and must not be changed
     * @param links for each symbolic link that the rules followed, the file that it leads to
     * @throws CantripException for an unsafe name, or more than 10,000 files or 64 MB
     */
    public RuleFiles(List<String> modules, Map<String, byte[]> files, Map<String, String> links) {
        if (files.size() + links.size() > MOST_FILES
                || files.values().stream().mapToLong(bytes -> bytes.length).sum() > LARGEST) {
            throw tooLarge();
        }
        Stream.concat(files.keySet().stream(), links.keySet().stream()).forEach(RuleFiles::checkName);
        Stream.concat(modules.stream().filter(name -> !links.containsKey(name)), links.values().stream())
                .filter(name -> !files.containsKey(name))
                .forEach(name -> {
                    throw new CantripException(
                            "The rules name " + Names.quote(name) + ", which is not among their files.");
                });
        this.modules = List.copyOf(modules);
        this.files = Collections.unmodifiableMap(new TreeMap<>(files));
        this.links = Collections.unmodifiableMap(new TreeMap<>(links));
    }

    private static CantripException tooLarge() {
        return new CantripException("The rules are over the limit of 10,000 files or 64 MB.");
    }

    private static void checkName(String name) {
        if (name.length() > LONGEST_NAME || UNSAFE.matcher(name).find()) {
            throw new CantripException(
                    Names.quote(name) + " is not the name of a script or a data file inside a project.");
        }
    }

    public List<String> modules() {
        return modules;
    }

    public Map<String, byte[]> files() {
        return files;
    }

    public Map<String, String> links() {
        return links;
    }

    /** They are made once, for every client that asks. */
    List<byte[]> messages() {
        if (messages == null) {
            Encoder out = new Encoder();
            out.list(modules, out::text)
                    .list(files.entrySet(), each -> out.text(each.getKey()).block(each.getValue()))
                    .list(links.entrySet(), each -> out.text(each.getKey()).text(each.getValue()));
            messages = Protocol.split(out.toBytes(), Protocol.ToClient.FILES, Connection.LONGEST_MESSAGE);
        }
        return messages;
    }

    static RuleFiles read(byte[] bytes) {
        Decoder in = new Decoder(bytes, null);
        List<String> modules = Stream.generate(in::text).limit(count(in)).toList();
        Map<String, byte[]> files = new TreeMap<>();
        for (int left = count(in); left > 0; left--) {
            files.put(in.text(), in.bytes());
        }
        Map<String, String> links = new TreeMap<>();
        for (int left = count(in); left > 0; left--) {
            links.put(in.text(), in.text());
        }
        in.finish();
        return new RuleFiles(modules, files, links);
    }

    private static int count(Decoder in) {
        int count = in.integer(Integer.MAX_VALUE);
        if (count > MOST_FILES) {
            throw tooLarge();
        }
        return count;
    }
}
