package dev.cantrip.script.binding;

import com.oracle.truffle.api.nodes.Node;
import com.oracle.truffle.js.runtime.JSArguments;
import dev.cantrip.error.CantripException;
import dev.cantrip.feature.RuleType;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.feature.value.ValueWriter;
import dev.cantrip.script.engine.Budget;
import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Subscription;
import dev.cantrip.world.View;
import dev.cantrip.world.World;
import dev.cantrip.world.calls.CallStack;
import dev.cantrip.world.rules.FeatureSet;
import dev.cantrip.world.rules.Opaque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.graalvm.polyglot.SourceSection;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/** The API of one context: it carries values both ways, and calls what features have declared. */
public final class Binding implements AutoCloseable {

    /**
     * A name that an API object has.
     *
     * @param member null for an attribute, or the key of a table
     */
    public record Key(String name, @Nullable Member member, boolean isAttribute) {}

    final Texts texts = new Texts();
    final Layouts layouts = new Layouts();
    final Handles handles;
    final Catalogue catalogue;
    final JsObjects js;
    final ApiObjects objects;
    final FrozenValues frozen;
    final UndeclaredKeys undeclared = new UndeclaredKeys(this);
    final ReusedArguments reused = new ReusedArguments(this);

    /** The innermost call from a script. */
    ScriptCall current = new ScriptCall(this, null);

    /** Who has the time limit that the running code is under, if it has one of its own. */
    @Nullable
    String limitedFor;

    private final Sandbox sandbox;
    private final Game game;
    private final CallStack calls;
    private final Object owner;
    private final UnaryOperator<FeatureSet> withOwnExports;
    private final Rights ofFunctions;
    private final Value library;
    private final Map<String, Value> functions = new HashMap<>();
    private final Map<String, Value> exports = new HashMap<>();
    private final List<Handle> staleLayouts = new ArrayList<>();
    private final Subscription layoutChanges;
    private @Nullable Printer printer;
    private Rights rights;
    private boolean mayAct;
    private FeatureSet features;
    private @Nullable FeatureSet lastOfGame;

    /**
     * @param owner what {@link #owner} gives, for the exports that are about scripts themselves
     * @param ofFunctions the rights of a function that a module's top level gives to a rule
     * @param definer gives the code of the function that defines a kind of rule
     */
    public Binding(
            Sandbox sandbox,
            Game game,
            Object owner,
            Rights ofFunctions,
            UnaryOperator<FeatureSet> withOwnExports,
            Function<RuleType<?, ?>, Member.Body> definer) {
        this.sandbox = sandbox;
        this.game = game;
        this.owner = owner;
        this.ofFunctions = ofFunctions;
        this.withOwnExports = withOwnExports;
        calls = game.world().callStack();
        rights = ofFunctions;
        mayAct = rights.mayAct();
        features = game.registry().features();
        handles = new Handles(game.world());
        catalogue = new Catalogue(this, withOwnExports.apply(features), definer);
        js = new JsObjects(sandbox, this);
        library = sandbox.library("binding.js", Port.of(this));
        objects = new ApiObjects(this);
        frozen = new FrozenValues(this);
        layoutChanges = game.world().observeLayouts(this::layoutChanged);
    }

    public Sandbox sandbox() {
        return sandbox;
    }

    public Game game() {
        return game;
    }

    public Object owner() {
        return owner;
    }

    public Rights rights() {
        return rights;
    }

    /** A function that a test or a prompt gave may do all that they may. */
    Rights rightsToPassOn() {
        return rights.mayAct() ? rights : ofFunctions;
    }

    /** The features that scripts see here, the script module's own exports among them. */
    public FeatureSet features() {
        return catalogue.features();
    }

    /** Takes features that the game does not have yet, for a module's top level. */
    public void use(FeatureSet next) {
        if (!next.equals(features)) {
            features = next;
            exports.clear();
            reused.clear();
            catalogue.use(withOwnExports.apply(next)).forEach(objects::forget);
            handles.drop();
        }
        lastOfGame = null;
    }

    /** Takes the game's features, if a plugin has come or gone since scripts last ran. */
    @SuppressWarnings("ReferenceEquality")
    void followGame() {
        FeatureSet now = game.registry().features();
        if (now != lastOfGame) {
            use(now);
            lastOfGame = now;
        }
    }

    /** Runs code in this context, with those rights and under that budget. */
    public <T> T run(Rights next, Budget budget, Supplier<T> code) {
        Rights before = enter(next);
        try {
            return sandbox.run(budget, () -> {
                beforeScript();
                return code.get();
            });
        } finally {
            leave(before);
        }
    }

    /** Keeps other threads out, and takes those rights. Returns the ones to give to {@link #leave}. */
    Rights enter(Rights next) {
        calls.enterAlone();
        Rights before = rights;
        take(next);
        try {
            if (mayAct) {
                followGame();
            }
        } catch (RuntimeException | Error e) {
            leave(before);
            throw e;
        }
        return before;
    }

    void leave(Rights before) {
        take(before);
        calls.leaveAlone();
    }

    @SuppressWarnings("ReferenceEquality")
    private void take(Rights next) {
        if (next != rights) {
            rights = next;
            mayAct = next.mayAct();
        }
    }

    /** Brings the script's side up to date with what Java has done. */
    void beforeScript() {
        if (!staleLayouts.isEmpty()) {
            updateLayouts();
        }
        handles.dropIfMany();
    }

    private void layoutChanged(Entity entity) {
        for (Handle handle : handles.of(entity)) {
            if (handle.layout != null && !handle.layoutIsStale) {
                handle.layoutIsStale = true;
                staleLayouts.add(handle);
            }
        }
    }

    private void updateLayouts() {
        while (!staleLayouts.isEmpty()) {
            Handle handle = staleLayouts.remove(staleLayouts.size() - 1);
            handle.layoutIsStale = false;
            objects.updateLayout(handle);
        }
    }

    /** Begins a call from that place in a script. End it with {@link ScriptCall#end}. */
    ScriptCall begin(@Nullable Node site) {
        ScriptCall call = current.inner();
        call.site = site;
        current = call;
        return call;
    }

    /** Throws unless the running code may use that member. */
    void checkRights(Member member, boolean acts, Object self) {
        if (!mayAct || member.access() == Member.Access.EXPERIMENT) {
            checkRights(member, self);
        }
        if (acts) {
            calls.checkMayAct();
        }
    }

    private void checkRights(Member member, Object self) {
        boolean isMethod = member.form() == Member.Form.METHOD;
        String use = (self instanceof World && member.owner() != null ? "world." : "")
                + member.name()
                + (isMethod ? "()" : "");
        if (member.access() != Member.Access.EXPERIMENT) {
            if (member.access() != Member.Access.PURE && (isMethod || self instanceof World)) {
                throw atTopLevel(use);
            }
        } else if (limitedFor != null) {
            throw new CantripException(use + " cannot be called inside " + limitedFor + ".");
        } else if (!rights.mayExperiment()) {
            throw new CantripException(use + " can be called only in a test, in a scene or at the prompt.");
        }
    }

    /** The mistake of using something that needs a world at a module's top level. */
    public static CantripException atTopLevel(String use) {
        return new CantripException(use + " cannot be used at the top level, which only defines and listens."
                + " Move it into 'export default function () { … }', a listener or a test.");
    }

    /** The script's value for the one value that the code writes. */
    public Value toValue(Consumer<ValueWriter> writer) {
        return js.value(toRaw(writer));
    }

    Object toRaw(Consumer<ValueWriter> writer) {
        var out = new Outgoing(this);
        writer.accept(out);
        beforeScript();
        return out.written;
    }

    /** The values that the code writes, one after another. */
    Object[] toRaws(Consumer<ValueWriter> writer) {
        List<Object> all = new ArrayList<>(2);
        writer.accept(new Outgoing(this) {
            @Override
            void finish(Object raw) {
                all.add(raw);
            }
        });
        beforeScript();
        return all.toArray();
    }

    /** A call of that function that no script made, whose arguments are the values that the code writes. */
    public ScriptCall callOf(String function, Consumer<ValueWriter> arguments) {
        Object[] given = toRaws(arguments);
        Object[] three = Arrays.copyOf(given, 3);
        var call = new ScriptCall(this, null);
        call.callee = () -> function;
        call.take(
                given.length,
                three[0],
                three[1],
                three[2],
                JSArguments.create(JsObjects.UNDEFINED, JsObjects.UNDEFINED, given));
        return call;
    }

    /** The value that the code writes, with arrays and objects of its own. It may have {@linkplain Opaque opaque} parts. */
    public ScriptValue copyOf(Consumer<ValueWriter> writer) {
        var first = new Outgoing(this) {
            @Override
            public <T> void opaque(ValueType<T> type, T value) {
                object(Copying.OPAQUE, new Opaque<>(type, value));
            }
        };
        writer.accept(first);
        var value = new ScriptValue(this, first.written, "", "");
        return new ScriptValue(this, toRaw(out -> Copying.write(value, (Outgoing) out)), "", "");
    }

    /** Equal text for values that were written the same. */
    public String fingerprint(List<Value> values) {
        return library("fingerprint").execute(values.toArray()).asString();
    }

    public ScriptValue argument(Value value, String subject) {
        return new ScriptValue(this, js.raw(value), subject, "");
    }

    Optional<Handle> handleOf(Value value) {
        return Optional.ofNullable(Handle.of(js.raw(value)));
    }

    /** The Java object behind an API object. */
    public Optional<Object> unwrap(Value value) {
        return handleOf(value).map(handle -> handle.target);
    }

    /** Does it equal only itself, as an entity does? */
    public boolean hasIdentity(Value value) {
        return handleOf(value)
                .filter(handle -> handle.type.declared.style() == ObjectType.Style.THING)
                .isPresent();
    }

    /** Writes an API object of this context for another context of the same game, if it is one that stays the same. */
    @SuppressWarnings("unchecked") // A handle's target is of its type's class.
    public Optional<Consumer<ValueWriter>> writerOf(Value value) {
        return handleOf(value)
                .filter(handle -> handle.siblings != null || handle.target instanceof Outcome)
                .map(handle -> out -> out.object((ObjectType<Object>) handle.type.declared, handle.target));
    }

    /** The names that an API object has. Empty if it is not one. */
    public Optional<List<Key>> keysOf(Value value) {
        return handleOf(value).map(this::keysOf);
    }

    List<Key> keysOf(Handle handle) {
        List<Key> keys = new ArrayList<>();
        if (handle.type.attributes != null) {
            layouts.of((View) handle.target).names().forEach(name -> keys.add(new Key(name, null, true)));
        }
        Optional.ofNullable(handle.type.table)
                .ifPresent(table -> table.keys(handle.target).forEach(name -> keys.add(new Key(name, null, false))));
        catalogue.membersOf(handle.type.declared).values().stream()
                .filter(member -> !member.name().isEmpty())
                .sorted(Comparator.comparing(member -> member.form() == Member.Form.METHOD))
                .forEach(member -> keys.add(new Key(member.name(), member, false)));
        return keys;
    }

    /** What each module exports, by its specifier. */
    public Map<String, List<Member>> exports() {
        return catalogue.exports();
    }

    /** An object with each export of that module. */
    public Value exportsOf(String module) {
        Value known = exports.get(module);
        if (known == null) {
            known = js.value(objects.exports(module));
            exports.put(module, known);
        }
        return known;
    }

    /** The user's call that is running. Finding it is slow. */
    public @Nullable SourceSection innermostCall() {
        return sandbox.places().innermostCall(this::probe);
    }

    /** Throws from the place that the running script has reached. */
    public void probe() {
        js.call(js.raw(library("probe")));
    }

    /** One of the things that {@code binding.js} returns. */
    public Value library(String name) {
        return functions.computeIfAbsent(name, library::getMember);
    }

    public Printer printer() {
        if (printer == null) {
            printer = new Printer(this);
        }
        return printer;
    }

    @Override
    public void close() {
        layoutChanges.close();
        // A mistake that was thrown here still leads to this object, and must not keep a plugin loaded.
        features = FeatureSet.BUILT_IN;
        lastOfGame = null;
        catalogue.clear();
        reused.clear();
        handles.drop();
    }
}
