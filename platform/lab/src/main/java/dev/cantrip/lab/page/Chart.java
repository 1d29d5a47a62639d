package dev.cantrip.lab.page;

import dev.cantrip.lab.report.Figures;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** One SVG figure, as marks for the page's template. Its methods take data's units, and it writes no markup itself. */
final class Chart {
    private static final int TOP = 10;
    private static final int BOTTOM = 24;
    private static final int RIGHT = 18;

    private final int width;
    private final int height;
    private final int left;
    private final Range across;
    private final Range up;
    private final List<Map<String, Object>> paths = new ArrayList<>();
    private final List<Map<String, Object>> labels = new ArrayList<>();

    /** An axis. One of no length is widened, so that a constant has somewhere to be drawn. */
    record Range(double from, double to) {
        static Range over(DoubleStream values) {
            DoubleSummaryStatistics all = values.filter(Double::isFinite).summaryStatistics();
            double least = all.getCount() == 0 ? 0 : all.getMin();
            double most = all.getCount() == 0 ? 0 : all.getMax();
            double room = most > least ? 0 : Math.max(1, Math.abs(least) / 10);
            return new Range(Math.max(-Double.MAX_VALUE, least - room), Math.min(Double.MAX_VALUE, most + room));
        }

        /** Halves, since the whole of a range may overflow. */
        double share(double value) {
            return Math.max(0, Math.min(1, (value / 2 - from / 2) / (to / 2 - from / 2)));
        }

        DoubleStream ticks(int most) {
            BigDecimal start = BigDecimal.valueOf(from);
            BigDecimal step = Figures.roundStep(BigDecimal.valueOf(to).subtract(start), most);
            return Stream.iterate(start.divide(step, 0, RoundingMode.CEILING).multiply(step), step::add)
                    .limit(most + 1L)
                    .mapToDouble(BigDecimal::doubleValue)
                    .filter(tick -> tick <= to);
        }
    }

    /** A place, in data's units. */
    record Point(double x, double y) {}

    /** @param left the room for labels beside it */
    Chart(int width, int height, int left, Range across, Range up) {
        this.width = width;
        this.height = height;
        this.left = left;
        this.across = across;
        this.up = up;
    }

    Chart ticksAcross(DoubleFunction<String> words) {
        across.ticks(Math.min(12, width / 55)).forEach(tick -> {
            add("grid", "", "M" + px(x(tick)) + " " + (height - BOTTOM) + "v4");
            label("middle", x(tick), height - 6, words.apply(tick));
        });
        return line("axis", List.of(new Point(across.from, up.from), new Point(across.to, up.from)), "");
    }

    Chart ticksUp(DoubleFunction<String> words) {
        up.ticks(5).forEach(tick -> {
            line("grid", List.of(new Point(across.from, tick), new Point(across.to, tick)), "");
            beside(tick, words.apply(tick));
        });
        return this;
    }

    void title(String text) {
        label("start", 0, TOP + 4, text);
    }

    void beside(double at, String text) {
        label("end", left - 8, y(at) + 4, text);
    }

    /** It is at least a hair wide, and leaves a hair between itself and its neighbour. */
    void box(String style, Point from, Point to, String title) {
        double wide = Math.max(2, x(to.x) - x(from.x) - 1);
        add(style, title, "M" + place(from) + "h" + px(wide) + "V" + px(y(to.y)) + "h" + px(-wide) + "z");
    }

    Chart line(String style, List<Point> points, String title) {
        if (!points.isEmpty()) {
            add(style, title, points.stream().map(this::place).collect(Collectors.joining("L", "M", "")));
        }
        return this;
    }

    /** A line of no length, which the style gives round ends. */
    void dot(String style, Point at, String title) {
        add("dot " + style, title, "M" + place(at) + "h0");
    }

    Map<String, Object> model(String description) {
        return Map.of("width", width, "height", height, "paths", paths, "labels", labels, "description", description);
    }

    private void add(String style, String title, String path) {
        paths.add(Map.of("style", style, "title", title, "d", path));
    }

    private void label(String anchor, double x, double y, String text) {
        labels.add(Map.of("anchor", anchor, "x", px(x), "y", px(y), "text", text));
    }

    private String place(Point point) {
        return px(x(point.x)) + " " + px(y(point.y));
    }

    private double x(double value) {
        return left + across.share(value) * (width - left - RIGHT);
    }

    private double y(double value) {
        return height - BOTTOM - up.share(value) * (height - BOTTOM - TOP);
    }

    private static String px(double length) {
        return String.format(Locale.ROOT, "%.1f", length);
    }
}
