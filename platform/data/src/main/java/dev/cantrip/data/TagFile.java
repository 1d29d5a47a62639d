package dev.cantrip.data;

import dev.cantrip.tag.TagList;
import java.util.List;

/**
 * What a tag file holds.
 *
 * @param list its tags, each once and in the file's order, for {@code Source.tags} or {@code Game.declare}
 * @param skipped for each line that brings in tags which could not be read, its place and a sentence for the user
 */
public record TagFile(TagList list, List<String> skipped) {
    public TagFile {
        skipped = List.copyOf(skipped);
    }
}
