package dev.cantrip.script.testing;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effect;
import dev.cantrip.error.Origin;
import dev.cantrip.proc.Proc;
import dev.cantrip.script.context.ScriptContext;
import dev.cantrip.script.module.ModuleFiles;
import dev.cantrip.script.module.ModuleKind;
import dev.cantrip.script.testing.Coverage.Point;
import dev.cantrip.script.testing.Coverage.Sort;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Definition;
import dev.cantrip.world.Guard;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import dev.cantrip.world.Source;
import dev.cantrip.world.calls.RuleWatcher;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.graalvm.polyglot.SourceSection;
import org.jspecify.annotations.Nullable;

/** Finds the points of one game's project, and tells a {@link Coverage} of each that is reached. */
final class CoverageWatcher implements RuleWatcher {
    /** The kinds of rule that tell a watcher when they do their work. */
    private static final Set<String> REPORTING = Set.of(
            "attributeSet", "effect", "calculation", "execution", "ability", "machine", "inputAction", "inputContext");

    private final ScriptContext context;
    private final Coverage coverage;
    private final WrittenChances written;
    private final IdentityHashMap<Object, Point> rules = new IdentityHashMap<>();
    private final IdentityHashMap<Object, Point> questions = new IdentityHashMap<>();
    private Registry indexed;

    CoverageWatcher(ScriptContext context, Coverage coverage, WrittenChances written) {
        this.context = context;
        this.coverage = coverage;
        this.written = written;
        indexed = context.game().registry();
        index(indexed);
        rules.values().forEach(coverage::add);
        questions.values().forEach(coverage::add);
    }

    /** A test that defines something makes a new registry, in which each patched rule is a new object. */
    @SuppressWarnings("ReferenceEquality")
    private void followRegistry() {
        if (context.game().registry() != indexed) {
            indexed = context.game().registry();
            index(indexed);
        }
    }

    private void index(Registry registry) {
        for (Definition rule : registry.all()) {
            if (registry.sourceOf(rule).filter(Source.SCRIPTS::equals).isPresent()) {
                addRule(rule, rule.toString());
                addParts(rule);
            }
        }
    }

    private void addRule(Definition rule, String what) {
        if (rule instanceof Guard) {
            add(rule, rule.origin(), Sort.GUARD, what);
        } else if (REPORTING.contains(rule.kind().id())) {
            add(rule, rule.origin(), Sort.RULE, what);
        }
    }

    private void addParts(Definition rule) {
        rule.tellReferences(new InPlace(part -> addRule(part, part.kind().label() + " in " + rule)));
        if (rule instanceof Effect) {
            if (rule.describe().containsKey("chance")) {
                add(rule, rule.origin(), Sort.CHANCE, "chance of " + rule);
            }
            List<Proc> procs = rule.options().has(Proc.PROCS) ? rule.get(Proc.PROCS) : List.of();
            for (int i = 0; i < procs.size(); i++) {
                if (procs.get(i).chance() != null) {
                    add(procs.get(i), rule.origin(), Sort.CHANCE, "chance of proc " + (i + 1) + " of " + rule);
                }
            }
        }
    }

    private void add(Object part, Origin origin, Sort sort, String what) {
        (sort == Sort.RULE ? rules : questions)
                .computeIfAbsent(part, first -> pointAt(origin, sort, what).orElse(null));
    }

    /** Empty for a place in a test or a package. */
    private Optional<Point> pointAt(Origin origin, Sort sort, String what) {
        ModuleFiles files = context.sandbox().files();
        Path file = files.identify(Path.of(origin.file()));
        return origin.isKnown() && files.kindOf(file) == ModuleKind.PROJECT
                ? Optional.of(new Point(file, origin.line(), origin.column(), sort, what))
                : Optional.empty();
    }

    @Override
    public void reached(Definition rule) {
        followRegistry();
        reach(rules.get(rule), true);
    }

    @Override
    public void answered(Object asked, boolean answer) {
        followRegistry();
        reach(questions.get(asked), answer);
    }

    private void reach(@Nullable Point point, boolean side) {
        if (point != null) {
            coverage.reach(point, side);
        }
    }

    @Override
    public void drew(String stream, boolean result) {
        SourceSection call = context.binding().innermostCall();
        if (call != null) {
            pointAt(context.originOf(call), Sort.CHANCE, WrittenChances.label(stream))
                    .ifPresent(point -> {
                        coverage.add(point);
                        coverage.reach(point, result);
                        written.drawn(point, call.getEndLine() - call.getStartLine());
                    });
        }
    }

    /** Hears only of the rules that are written inside another. */
    private record InPlace(Consumer<Definition> found) implements References {
        @Override
        public void inPlace(Definition rule) {
            found.accept(rule);
        }

        @Override
        public void tag(Tag tag) {}

        @Override
        public void attribute(Attribute attribute) {}

        @Override
        public void rule(Kind<?> kind, String name) {}

        @Override
        public void laterRule(Kind<?> kind, String name) {}

        @Override
        public void require(Consumer<Registry> check) {}
    }
}
