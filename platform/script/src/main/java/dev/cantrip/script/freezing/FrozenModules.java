package dev.cantrip.script.freezing;

import com.oracle.truffle.api.frame.FrameDescriptor;
import com.oracle.truffle.api.frame.MaterializedFrame;
import com.oracle.truffle.js.runtime.JSContext;
import com.oracle.truffle.js.runtime.JSFrameUtil;
import com.oracle.truffle.js.runtime.JSRealm;
import com.oracle.truffle.js.runtime.builtins.JSArray;
import com.oracle.truffle.js.runtime.builtins.JSFunctionObject;
import com.oracle.truffle.js.runtime.builtins.JSModuleNamespaceObject;
import com.oracle.truffle.js.runtime.objects.AbstractModuleRecord;
import com.oracle.truffle.js.runtime.objects.CyclicModuleRecord;
import com.oracle.truffle.js.runtime.objects.JSObject;
import dev.cantrip.script.engine.Sandbox;
import dev.cantrip.script.failure.FrozenWording;
import dev.cantrip.script.module.ModuleKind;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Value;
import org.jspecify.annotations.Nullable;

/**
 * Decides which of one context's modules are frozen, and when. A module's variables are in no snapshot, so a rule that
 * changed one would give another result after an undo.
 *
 * <p>The project's modules are those that its entry modules reach by imports, without passing through a test file. Freezing
 * one turns on the checks that were edited into its code, and freezes the {@link HeldObjects} of its top-level variables.
 */
public final class FrozenModules {
    private final Sandbox sandbox;
    private final Value library;

    /** Holds what {@code freezing.js} hands to Java, which so gets it in GraalJS's own form. */
    private final JSObject handed;

    /** The objects that each freezing found. */
    private final List<Set<JSObject>> held = new ArrayList<>();

    private final Set<String> guardedTypes = new HashSet<>();

    /** The modules that have been frozen, and the packages that they import. */
    private final Set<AbstractModuleRecord> reached = new HashSet<>();

    private final Set<String> frozenPaths = new HashSet<>();
    private final List<AbstractModuleRecord> packages = new ArrayList<>();

    /** What {@code import()} has given to each module that is not frozen yet, by its path. */
    private final Map<String, Set<AbstractModuleRecord>> importedBy = new HashMap<>();

    /** What {@code freezing.js} calls. It is public only because GraalJS calls no other kind of class. */
    public final class Host {
        private Host() {}

        @HostAccess.Export
        public boolean isHeld() {
            return Gates.ownerOfState(JSObject.get(handed, 0)) instanceof JSObject object
                    && held.stream().anyMatch(objects -> objects.contains(object));
        }

        /** See {@link Gates#before}. */
        @HostAccess.Export
        public Value gate() {
            JSContext language = JSRealm.get(null).getContext();
            Gates gates = sandbox.shared(List.of(Gates.class, language), Gates.class, () -> new Gates(language));
            var check = (JSFunctionObject) JSObject.get(handed, 0);
            JSFunctionObject method = JSObject.get(handed, 1) instanceof JSFunctionObject given ? given : null;
            return sandbox.context().asValue(gates.before(check, method));
        }

        @HostAccess.Export
        public void imported(int importer) {
            String path = sandbox.loader().fileNumbered(importer).toString();
            if (frozenPaths.contains(path)) {
                freezeFrom(handedModule());
            } else {
                importedBy.computeIfAbsent(path, first -> new LinkedHashSet<>()).addAll(handedModule());
            }
        }

        @HostAccess.Export
        public String cannotAssign(String variable) {
            return FrozenWording.ofVariable(variable);
        }

        @HostAccess.Export
        public String cannotWrite(String key) {
            return FrozenWording.ofProperty(key);
        }

        @HostAccess.Export
        public String cannotChange(String type) {
            return FrozenWording.ofObject("this " + type);
        }
    }

    public FrozenModules(Sandbox sandbox) {
        this.sandbox = sandbox;
        handed = entered(() -> {
            JSRealm realm = JSRealm.get(null);
            return JSArray.createEmptyZeroLength(realm.getContext(), realm);
        });
        library = sandbox.library("freezing.js", new Host(), sandbox.context().asValue(handed));
    }

    /** The functions that edited code calls. */
    public Value checks() {
        return library.getMember("checks");
    }

    /** Freezes the modules with these exports, and all that they import. Call it inside {@link Sandbox#run}. */
    public void freeze(List<Value> exports) {
        List<AbstractModuleRecord> entries = new ArrayList<>();
        for (Value each : exports) {
            sandbox.context().asValue(handed).setArrayElement(0, each);
            entries.addAll(handedModule());
        }
        freezeFrom(entries);
    }

    private void freezeFrom(List<AbstractModuleRecord> entries) {
        List<AbstractModuleRecord> modules = reach(entries);
        if (modules.isEmpty()) {
            return;
        }
        frozenPaths.addAll(pathsOf(modules));
        HeldObjects ours = entered(() -> freezeObjects(modules));
        held.add(ours.all());
        for (String type : ours.typesWithInnerState()) {
            if (guardedTypes.add(type)) {
                library.invokeMember("guardMethods", type);
            }
        }
        for (String path : pathsOf(modules)) {
            library.invokeMember("freezeVariables", sandbox.loader().numberOf(Path.of(path)));
        }
    }

    private HeldObjects freezeObjects(List<AbstractModuleRecord> modules) {
        var theirs = new HeldObjects(pathsOf(packages), Set.of());
        packages.forEach(module -> theirs.add(variablesOf(module)));
        var ours = new HeldObjects(frozenPaths, theirs.all());
        modules.forEach(module -> ours.add(variablesOf(module)));
        var freezer = new Freezer();
        ours.inOrder().forEach(object -> freezer.freeze(object, ours.isPrototype(object)));
        return ours;
    }

    /** Follows imports, and returns the project's modules that had not been reached before. */
    private List<AbstractModuleRecord> reach(List<AbstractModuleRecord> entries) {
        List<AbstractModuleRecord> found = new ArrayList<>();
        Deque<AbstractModuleRecord> waiting = new ArrayDeque<>(entries);
        while (!waiting.isEmpty()) {
            AbstractModuleRecord module = waiting.remove();
            ModuleKind kind = kindOf(module);
            if (kind == null || kind == ModuleKind.TEST || !reached.add(module)) {
                continue;
            }
            (kind == ModuleKind.PACKAGE ? packages : found).add(module);
            waiting.addAll(importedBy.getOrDefault(module.getSource().getPath(), Set.of()));
            if (module instanceof CyclicModuleRecord importer) {
                importer.getRequestedModules().forEach(request -> waiting.add(importer.getImportedModule(request)));
            }
        }
        return found;
    }

    /** Null for a module that is no file, such as {@code 'cantrip'}. */
    private @Nullable ModuleKind kindOf(AbstractModuleRecord module) {
        String path = module.getSource().getPath();
        return path != null && sandbox.files().wasRead(Path.of(path))
                ? sandbox.files().kindOf(Path.of(path))
                : null;
    }

    private static Set<String> pathsOf(Collection<AbstractModuleRecord> modules) {
        Set<String> paths = new HashSet<>();
        modules.forEach(module -> paths.add(module.getSource().getPath()));
        return paths;
    }

    /** The values of its top-level variables, and of its default export. */
    private static List<Object> variablesOf(AbstractModuleRecord module) {
        List<Object> values = new ArrayList<>();
        MaterializedFrame frame = module.getEnvironment();
        FrameDescriptor slots = frame.getFrameDescriptor();
        for (int slot = 0; slot < slots.getNumberOfSlots(); slot++) {
            if (frame.isObject(slot)
                    && !JSFrameUtil.isInternal(slots, slot)
                    && !JSFrameUtil.isHoistedFromBlock(slots, slot)) {
                values.add(frame.getObject(slot));
            }
        }
        return values;
    }

    /** The module whose exports were handed over. One that exports {@code then} gives {@code import()} something else. */
    private List<AbstractModuleRecord> handedModule() {
        return JSObject.get(handed, 0) instanceof JSModuleNamespaceObject exports
                ? List.of(exports.getModule())
                : List.of();
    }

    private <T> T entered(Supplier<T> work) {
        sandbox.context().enter();
        try {
            return work.get();
        } finally {
            sandbox.context().leave();
        }
    }
}
