package dev.cantrip.lab.page;

import dev.cantrip.error.Numbers;
import dev.cantrip.lab.Replay;
import dev.cantrip.lab.Replay.Entry;
import dev.cantrip.lab.Replay.Kind;
import dev.cantrip.lab.page.Chart.Point;
import dev.cantrip.lab.page.Chart.Range;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The figures of one run: its busiest attributes as curves, above a lane for each lasting effect and each ability. */
final class Timeline {
    private static final int WIDTH = 1100;
    private static final int LEFT = 170;
    private static final int MOST_ATTRIBUTES = 3;
    private static final int MOST_LANES = 24;
    private static final int LONGEST_LABEL = 26;
    private static final List<String> TONES = List.of("a", "b", "c", "d", "e", "f");

    private final Replay replay;
    private final Range time;

    /** In order of appearance, which gives each its colour. */
    private final List<String> entities;

    private record Lane(String entity, Kind kind, String name) {}

    Timeline(Replay replay) {
        this.replay = replay;
        time = new Range(0, replay.seconds() > 0 ? replay.seconds() : 1);
        entities = replay.log().stream()
                .map(Entry::entity)
                .filter(name -> !name.isEmpty())
                .distinct()
                .limit(TONES.size())
                .toList();
    }

    List<Map<String, String>> legend() {
        return entities.stream()
                .map(name -> Map.of("name", name, "tone", tone(name)))
                .toList();
    }

    List<Map<String, Object>> charts() {
        List<Map<String, Object>> charts = new ArrayList<>();
        Map<String, Map<String, List<Entry>>> byAttribute = shown().filter(entry -> entry.kind() == Kind.ATTRIBUTE)
                .collect(Collectors.groupingBy(
                        Entry::name,
                        LinkedHashMap::new,
                        Collectors.groupingBy(Entry::entity, LinkedHashMap::new, Collectors.toList())));
        byAttribute.entrySet().stream()
                .filter(each -> each.getValue().values().stream().allMatch(Timeline::isContinuous))
                .filter(each -> moments(each.getValue()) > 1 || replay.seconds() == 0)
                .sorted(Comparator.comparingLong(each -> -moments(each.getValue())))
                .limit(MOST_ATTRIBUTES)
                .forEach(each -> charts.add(curves(each.getKey(), each.getValue())));
        Map<Lane, List<Entry>> lanes = shown().filter(Timeline::hasLane)
                .sorted(Comparator.comparingInt(entry -> entities.indexOf(entry.entity())))
                .collect(Collectors.groupingBy(
                        entry -> new Lane(entry.entity(), entry.kind(), entry.name()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        if (!lanes.isEmpty()) {
            charts.add(lanes(lanes.entrySet().stream().limit(MOST_LANES).toList()));
        }
        return charts;
    }

    private Stream<Entry> shown() {
        return replay.log().stream().filter(entry -> entities.contains(entry.entity()));
    }

    /** A meta attribute is not: it returns to 0 unheard after each change, so a curve would mislead. */
    private static boolean isContinuous(List<Entry> changes) {
        return changes.size() < 2
                || IntStream.range(1, changes.size())
                        .anyMatch(
                                i -> changes.get(i).from() == changes.get(i - 1).to());
    }

    private static long moments(Map<String, List<Entry>> byEntity) {
        return byEntity.values().stream()
                .flatMap(List::stream)
                .mapToDouble(Entry::time)
                .distinct()
                .count();
    }

    private static boolean hasLane(Entry entry) {
        return entry.kind() == Kind.EFFECT ? entry.from() == 1 : entry.kind() == Kind.ABILITY && entry.to() == 1;
    }

    private Map<String, Object> curves(String attribute, Map<String, List<Entry>> byEntity) {
        Range up = Range.over(byEntity.values().stream()
                .flatMap(List::stream)
                .flatMapToDouble(entry -> DoubleStream.of(0, entry.from(), entry.to())));
        Chart chart =
                new Chart(WIDTH, 140, LEFT, time, up).ticksUp(Numbers::format).ticksAcross(Timeline::seconds);
        chart.title(shorten(attribute));
        byEntity.forEach((entity, changes) -> {
            List<Point> points =
                    new ArrayList<>(List.of(new Point(0, changes.get(0).from())));
            for (Entry change : changes) {
                if (change.time() == 0 && replay.seconds() > 0) {
                    points.clear();
                } else {
                    points.add(new Point(change.time(), change.from()));
                }
                points.add(new Point(change.time(), change.to()));
            }
            points.add(new Point(time.to(), changes.get(changes.size() - 1).to()));
            chart.line("curve " + tone(entity), points, entity + "." + attribute);
        });
        return chart.model(attribute + " over time");
    }

    private Map<String, Object> lanes(List<Map.Entry<Lane, List<Entry>>> lanes) {
        Chart chart = new Chart(WIDTH, 34 + 18 * lanes.size(), LEFT, time, new Range(0, lanes.size()))
                .ticksAcross(Timeline::seconds);
        for (int i = 0; i < lanes.size(); i++) {
            Lane lane = lanes.get(i).getKey();
            double middle = lanes.size() - i - 0.5;
            chart.beside(middle, shorten(lane.name));
            chart.line("grid", List.of(new Point(0, middle), new Point(time.to(), middle)), "");
            String title = lane.entity + ": " + lane.name + " at ";
            double since = Double.NaN;
            for (Entry entry : lanes.get(i).getValue()) {
                if (lane.kind == Kind.ABILITY) {
                    chart.dot(tone(lane.entity), new Point(entry.time(), middle), title + seconds(entry.time()));
                } else if (entry.to() == 1 && Double.isNaN(since)) {
                    since = entry.time();
                } else if (entry.to() == 0 && !Double.isNaN(since)) {
                    span(chart, lane, middle, since, entry.time());
                    since = Double.NaN;
                }
            }
            if (!Double.isNaN(since)) {
                span(chart, lane, middle, since, replay.seconds());
            }
        }
        return chart.model("Lasting effects as bars, and uses of abilities as dots");
    }

    private void span(Chart chart, Lane lane, double middle, double from, double to) {
        chart.box(
                "bar " + tone(lane.entity),
                new Point(from, middle - 0.28),
                new Point(to, middle + 0.28),
                lane.entity + ": " + lane.name + " from " + seconds(from) + " to " + seconds(to));
    }

    private String tone(String entity) {
        return TONES.get(entities.indexOf(entity));
    }

    private static String shorten(String name) {
        return name.codePointCount(0, name.length()) <= LONGEST_LABEL
                ? name
                : name.substring(0, name.offsetByCodePoints(0, LONGEST_LABEL - 1)) + "…";
    }

    private static String seconds(double time) {
        return Numbers.format(time) + "s";
    }
}
