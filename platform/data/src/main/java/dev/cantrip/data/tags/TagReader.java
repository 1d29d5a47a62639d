package dev.cantrip.data.tags;

import dev.cantrip.data.sheet.Sheet;
import dev.cantrip.data.sheet.Sheet.Row;
import dev.cantrip.data.text.Cell;
import dev.cantrip.data.text.Mistakes;
import dev.cantrip.data.text.Text;
import dev.cantrip.error.Names;
import dev.cantrip.error.Origin;
import dev.cantrip.tag.Tag;
import dev.cantrip.tag.TagList;
import dev.cantrip.tag.TagList.Redirect;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Collects tags, comments and redirects from settings files, tables and C++. */
public final class TagReader {
    private static final Pattern SETTINGS = Pattern.compile("(?im)^\\h*+(?:\\[/Script/|[-+.!]?GameplayTag\\w++\\h*+=)");
    private static final Pattern LISTS_TAGS =
            Pattern.compile("(?im)^\\h*+[-+.!]?\\h*+(?:Restricted)?GameplayTag(?:List|Redirects|TableList)\\h*+=");
    private static final String TAG = Sheet.TAG;
    private static final String COMMENT = "DevComment";
    private static final Pattern CURLY_QUOTE = Pattern.compile("[“”„‟«»]|^[‘’‚‹]");

    private final Set<Tag> tags = new LinkedHashSet<>();
    private final Map<Tag, String> comments = new HashMap<>();
    private final Map<List<Tag>, Redirect> redirects = new LinkedHashMap<>();
    private final Map<String, String> skipped = new LinkedHashMap<>();
    private final Map<String, Tag> ancestors = new HashMap<>();
    private boolean aboutTags;

    public static boolean isSettings(Text file) {
        return file.endsWith(".ini") || SETTINGS.matcher(file.content).find();
    }

    /** Tells a tag file from the other settings files in a folder. */
    public static boolean listsTags(String settings) {
        return LISTS_TAGS.matcher(settings).find();
    }

    public void read(Sheet sheet) {
        var mistakes = new Mistakes();
        Map<String, Cell> names = new HashMap<>();
        mistakes.tryEach(sheet.require(TAG).rows().get(), row -> {
            if (hasOwnName(row)) {
                Sheet.unique("The row ", row.name(), names);
            }
            add(row.get(TAG), row.find(COMMENT).map(Cell::text).orElse(""));
        });
        mistakes.throwIfAny();
    }

    private static boolean hasOwnName(Row row) {
        Cell column = row.title().column();
        return !column.is(TAG) && !column.is(COMMENT) && !row.name().isEmpty();
    }

    public void readCode(Text file) {
        NativeTags.read(file, this);
    }

    public void readSettings(Text file) {
        var mistakes = new Mistakes();
        mistakes.tryEach(Setting.allIn(file), this::read);
        mistakes.throwIfAny();
        if (!aboutTags
                && !listsTags(file.content)
                && !file.content.toLowerCase(Locale.ROOT).contains("[/script/gameplaytags.")) {
            throw file.mistake(
                    file.content.isBlank()
                            ? "The file is empty."
                            : "This is not a tag file: it has no GameplayTagList.");
        }
    }

    /** Adds what another file's reader found. A line that takes tags back does so only in its own file. */
    public void include(TagReader other) {
        tags.addAll(other.tags);
        other.comments.forEach(comments::putIfAbsent);
        other.redirects.forEach(redirects::putIfAbsent);
        other.skipped.forEach(skipped::putIfAbsent);
    }

    private void read(Setting setting) {
        if (setting.key().is("GameplayTagList")) {
            readTag(setting);
        } else if (setting.key().is("GameplayTagRedirects")) {
            readRedirect(setting);
        } else if (setting.key().is("GameplayTagTableList")) {
            skip(
                    setting,
                    "the table " + setting.value().quoted()
                            + " is a binary asset. Export it as CSV, and import that too.");
        } else if (setting.key().text().toLowerCase(Locale.ROOT).contains("tagl")
                || setting.value().text().startsWith("(Tag=")) {
            skip(
                    setting,
                    "tags are read from GameplayTagList, not from "
                            + setting.key().quoted() + ".");
        }
    }

    private void readTag(Setting setting) {
        aboutTags = true;
        if (setting.clears()) {
            tags.clear();
            comments.clear();
            return;
        }
        Map<String, Cell> fields = setting.fields();
        Tag tag = tag(setting, fields, TAG);
        if (setting.removes()) {
            tags.remove(tag);
            comments.remove(tag);
        } else {
            Cell comment = fields.get(COMMENT);
            add(tag, comment == null ? "" : comment.text());
        }
    }

    private void readRedirect(Setting setting) {
        aboutTags = true;
        if (setting.clears()) {
            redirects.clear();
            return;
        }
        Map<String, Cell> fields = setting.fields();
        Tag from = tag(setting, fields, "OldTagName");
        Tag to = tag(setting, fields, "NewTagName");
        // Renaming a tag to another letter case leaves a redirect that changes nothing here.
        boolean respelt = from.equals(to) && !from.name().equals(to.name());
        if (setting.removes()) {
            redirects.remove(List.of(from, to));
        } else if (!respelt) {
            Origin origin = setting.value().file().origin(setting.value().offset());
            redirects.putIfAbsent(List.of(from, to), new Redirect(from, to, origin));
        }
    }

    private Tag tag(Setting setting, Map<String, Cell> fields, String name) {
        Cell cell = fields.get(name);
        if (cell == null) {
            throw setting.value()
                    .mistake("This " + setting.key().text() + " entry has no " + name + "."
                            + Names.nearest(name, fields.keySet())
                                    .map(nearest -> " Is " + Names.quote(nearest) + " meant to be it?")
                                    .orElse(""));
        }
        return tag(cell);
    }

    private Tag tag(Cell cell) {
        if (CURLY_QUOTE.matcher(cell.text()).find()) {
            throw cell.mistake("The tag " + cell.text() + " has curly quotes, which a word processor puts in."
                    + " Replace them with straight ones: \".");
        }
        return cell.as(name -> Tag.of(name, ancestors));
    }

    private void skip(Setting setting, String why) {
        if (setting.removes()) {
            skipped.remove(why);
        } else if (!setting.clears()) {
            Cell key = setting.key();
            skipped.putIfAbsent(why, notice(placeOf(key), why));
        }
    }

    void skip(Cell cell, String why) {
        skip(placeOf(cell), why);
    }

    public void skip(String place, String why) {
        skipped.put(notice(place, why), notice(place, why));
    }

    private static String placeOf(Cell cell) {
        return Origin.of(cell.file().name, cell.line()).toString();
    }

    private static String notice(String place, String why) {
        return place + "  Skipped: " + why;
    }

    void add(Cell name, String comment) {
        add(tag(name), comment);
    }

    private void add(Tag tag, String comment) {
        tags.add(tag);
        if (!comment.isEmpty()) {
            comments.putIfAbsent(tag, comment);
        }
    }

    public boolean isEmpty() {
        return tags.isEmpty() && redirects.isEmpty() && skipped.isEmpty();
    }

    public TagList list() {
        return new TagList(List.copyOf(tags), comments, List.copyOf(redirects.values()));
    }

    public List<String> skipped() {
        return List.copyOf(skipped.values());
    }
}
