package dev.cantrip.tag;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TagCountsTest {
    private record Held(Tag tag, boolean loose) {}

    @Test
    void countsAgreeWithAListOfWhatIsHeldAndEarlierOnesNeverChange() {
        TagTable table = new TagTable();
        // "az" and "b[" have the same hash.
        Stream.of("az", "b[", "azaz", "azb[", "b[az", "b[b[", "State", "Item")
                .forEach(root ->
                        IntStream.range(0, 4).forEach(i -> table.declare(Tag.of(root + ".N" + i % 3 + ".L" + i))));
        List<Tag> tags = table.all();
        SplittableRandom random = new SplittableRandom(1);
        List<Held> held = new ArrayList<>();
        TagCounts counts = table.noCounts();
        for (int step = 0; step < 2000; step++) {
            TagCounts before = counts;
            List<Held> heldBefore = List.copyOf(held);
            if (random.nextInt(60) < held.size()) {
                Held gone = held.remove(random.nextInt(held.size()));
                counts = counts.with(gone.tag, -1, gone.loose);
            } else {
                Held added = new Held(tags.get(random.nextInt(tags.size())), random.nextBoolean());
                held.add(added);
                counts = counts.with(added.tag, 1, added.loose);
            }
            assertThat(read(counts, tags)).isEqualTo(count(held, tags));
            assertThat(read(before, tags)).isEqualTo(count(heldBefore, tags));
            assertThat(counts.exact())
                    .isEqualTo(held.stream()
                            .map(Held::tag)
                            .distinct()
                            .sorted(Comparator.comparing(Tag::name))
                            .toList());
        }
    }

    private static List<List<Long>> read(TagCounts counts, List<Tag> tags) {
        return tags.stream()
                .map(tag ->
                        List.of((long) counts.count(tag), (long) counts.exactCount(tag), (long) counts.looseCount(tag)))
                .toList();
    }

    private static List<List<Long>> count(List<Held> held, List<Tag> tags) {
        return tags.stream()
                .map(tag -> List.of(
                        held.stream().filter(each -> each.tag.satisfies(tag)).count(),
                        held.stream().filter(each -> each.tag.equals(tag)).count(),
                        held.stream()
                                .filter(each -> each.tag.equals(tag) && each.loose)
                                .count()))
                .toList();
    }
}
