package dev.cantrip.repl.prompt.view;

import dev.cantrip.feature.prompt.Figures;
import dev.cantrip.feature.prompt.Style;
import dev.cantrip.feature.prompt.Text;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.Bounds;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.Shape;
import dev.cantrip.repl.prompt.view.Canvas.Ink;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Draws a world's bodies, from the side or from above, with a key. Each movable body is drawn in its letter, a capital
 * while it is some container's content, so that the picture needs no colour.
 */
public final class BodyPicture {
    private static final int LETTERS = 26;
    private static final double MARGIN = 0.25;
    /** Scenery that is larger than this is cut off at the edge of the picture. */
    private static final double LARGEST_FRAMED = 20;

    private static final Ink SCENERY = new Ink('░', Style.FAINT);
    private static final Ink VOLUME = new Ink('·', Style.NAME);
    private static final Ink WALL = new Ink('█', Style.PLAIN);

    private final World world;
    private final boolean fromAbove;
    private final boolean captioned;
    private @Nullable Bounds frame;

    public BodyPicture(World world, boolean fromAbove) {
        this(world, fromAbove, true);
    }

    private BodyPicture(World world, boolean fromAbove, boolean captioned) {
        this.world = world;
        this.fromAbove = fromAbove;
        this.captioned = captioned;
    }

    /** From the side, with no caption, to be drawn again and again. Its frame only ever grows, so that it holds still. */
    public static BodyPicture live(World world) {
        return new BodyPicture(world, false, false);
    }

    /** All that can move, in at most that many columns and lines. There are no lines if there are no bodies. */
    public List<Text> draw(int width, int height) {
        List<Body> bodies = bodies();
        Optional<Bounds> all = around(bodies.stream().filter(body -> !isScenery(body) || isSmall(body)))
                .or(() -> around(bodies.stream()));
        if (all.isEmpty()) {
            return List.of();
        }
        Bounds wanted = all.get();
        if (frame == null) {
            frame = wanted.grown(MARGIN);
        } else if (!frame.union(wanted).equals(frame)) {
            frame = frame.union(wanted.grown(MARGIN));
        }
        return draw(bodies, frame, width, height);
    }

    /** One body, close up. */
    public List<Text> draw(Body subject, int width, int height) {
        Bounds bounds = extent(subject);
        return draw(bodies(), bounds.grown(bounds.size().length() / 5), width, height);
    }

    private List<Body> bodies() {
        return Physics.of(world).bodies().stream()
                .filter(body -> !body.isLost())
                .toList();
    }

    private static Optional<Bounds> around(Stream<Body> bodies) {
        return bodies.map(BodyPicture::extent).reduce(Bounds::union);
    }

    private static Bounds extent(Body body) {
        return volume(body)
                .map(volume ->
                        Bounds.around(List.of(volume)).placed(body.pose()).union(body.bounds()))
                .orElse(body.bounds());
    }

    private static Optional<Shape> volume(Body body) {
        return Container.find(body.entity())
                .map(container -> container.options().volume());
    }

    private static boolean isScenery(Body body) {
        return body.options().motion() == Motion.STATIC
                && volume(body).isEmpty()
                && body.containers().isEmpty();
    }

    private static boolean isSmall(Body body) {
        return body.bounds().size().length() <= LARGEST_FRAMED;
    }

    private List<Text> draw(List<Body> bodies, Bounds shown, int width, int height) {
        int columns = Math.max(10, width);
        Canvas trial = canvas(shown, columns, Math.max(1, height - 2));
        List<Body> visible =
                bodies.stream().filter(body -> trial.meets(extent(body))).toList();
        Map<Body, Ink> inks = inks(visible);
        List<Text> key = key(inks, columns);
        key = key.subList(0, Math.min(key.size(), Math.max(1, height / 4)));
        Canvas canvas = canvas(shown, columns, Math.max(1, height - key.size() - (captioned ? 1 : 0)));
        paint(canvas, visible, inks, shown);
        List<Text> lines = new ArrayList<>(canvas.lines());
        String caption = (fromAbove ? "From above: x →, z ↓" : "From the side: x →, y ↑") + ", 10 columns to "
                + Figures.number(Math.rint(canvas.columnWidth * 1000) / 100) + " m. Volume ·, content in CAPITALS.";
        if (captioned) {
            lines.add(Text.of(Style.FAINT, caption.substring(0, Math.min(caption.length(), columns))));
        }
        lines.addAll(key);
        return lines;
    }

    private Canvas canvas(Bounds shown, int columns, int rows) {
        return new Canvas(shown, new Vec3(1, 0, 0), fromAbove ? new Vec3(0, 0, 1) : new Vec3(0, -1, 0), columns, rows);
    }

    private static Map<Body, Ink> inks(List<Body> bodies) {
        Map<Body, Ink> inks = new LinkedHashMap<>();
        for (Body body : bodies) {
            if (!isScenery(body)) {
                boolean member = !body.containers().isEmpty();
                char glyph = inks.size() < LETTERS ? (char) ((member ? 'A' : 'a') + inks.size()) : member ? '*' : '+';
                inks.put(
                        body,
                        new Ink(glyph, member ? Style.GOOD : volume(body).isPresent() ? Style.NAME : Style.WARNING));
            }
        }
        return inks;
    }

    /** Scenery first and loose items last, each from far to near, so that a container never hides what is in it. */
    private void paint(Canvas canvas, List<Body> bodies, Map<Body, Ink> inks, Bounds shown) {
        List<Body> ordered = bodies.stream()
                .sorted(Comparator.comparingInt(BodyPicture::layer)
                        .thenComparingDouble(body -> body.position().dot(canvas.outward())))
                .toList();
        for (Body body : ordered) {
            Ink own = inks.getOrDefault(body, SCENERY);
            Optional<Shape> volume = volume(body);
            if (isScenery(body) && isBackdrop(body, shown)) {
                continue;
            }
            volume.ifPresent(box -> canvas.fill(box, body.pose(), VOLUME));
            for (Shape shape : body.options().shapes()) {
                shape.parts().stream()
                        .filter(part -> !(shape instanceof Shape.OpenBox) || !faces(part, body, canvas))
                        .forEach(part -> canvas.fill(part, body.pose(), volume.isPresent() ? WALL : own));
            }
            if (volume.isPresent()) {
                // In a corner, where its contents will not hide it.
                Shape base = body.options().parts().get(0);
                Vec3 corner =
                        new Vec3(-0.45 * base.size().x(), 0, 0.45 * base.size().z());
                canvas.mark(body.pose().toWorld(base.at().plus(corner)), own);
            } else {
                canvas.mark(body.pose().toWorld(body.options().parts().get(0).at()), own);
            }
        }
    }

    private static int layer(Body body) {
        if (isScenery(body)) {
            return 0;
        }
        return volume(body).isPresent()
                ? 2
                : body.options().motion() == Motion.KINEMATIC
                                && body.containers().isEmpty()
                        ? 1
                        : 3;
    }

    /** Such as the floor, seen from above: it would fill the picture. */
    private boolean isBackdrop(Body body, Bounds shown) {
        Vec3 size = body.bounds().size();
        Vec3 whole = shown.size();
        double across = fromAbove ? size.z() / whole.z() : size.y() / whole.y();
        return size.x() >= 0.8 * whole.x()
                && across >= 0.8
                && (fromAbove || body.bounds().max().y() > shown.centre().y());
    }

    /** A wall that faces the viewer is cut away. */
    private static boolean faces(Shape wall, Body body, Canvas canvas) {
        Vec3 size = wall.size();
        Vec3 sight = body.pose().rotation().unapply(canvas.outward());
        double thinnest = Math.min(size.x(), Math.min(size.y(), size.z()));
        return Math.abs(thinnest == size.x() ? sight.x() : thinnest == size.y() ? sight.y() : sight.z()) > 0.7;
    }

    private static List<Text> key(Map<Body, Ink> inks, int width) {
        List<Text> entries = new ArrayList<>();
        inks.entrySet().stream().limit(LETTERS).forEach(entry -> entries.add(entry(entry.getKey(), entry.getValue())));
        if (inks.size() > LETTERS) {
            entries.add(Text.of(Style.FAINT, "+ and * " + (inks.size() - LETTERS) + " more"));
        }
        List<Text> lines = new ArrayList<>();
        for (Text entry : entries) {
            int last = lines.size() - 1;
            if (last >= 0 && lines.get(last).width() + 2 + entry.width() <= width) {
                lines.set(last, lines.get(last).and("  ").and(entry));
            } else {
                lines.add(entry);
            }
        }
        return lines;
    }

    private static Text entry(Body body, Ink ink) {
        String note = Container.find(body.entity())
                .map(container -> " (" + container.count() + ")")
                .orElse("");
        return Text.of(ink.style(), String.valueOf(ink.glyph()))
                .and(" " + body.entity().name())
                .and(Style.FAINT, note);
    }
}
