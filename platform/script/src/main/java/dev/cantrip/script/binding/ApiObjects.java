package dev.cantrip.script.binding;

import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.JSProperty;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.View;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects that scripts are given. Members are getters on a prototype for each type. An object's properties and
 * attributes are also its own, so that {@code in}, {@code Object.keys} and spreading are answered truly. What an object and
 * its prototype both lack goes on to a proxy, which finds typos at no cost to the rest.
 */
final class ApiObjects {
    /** An accessor with its key, and what gives it to new objects. */
    record Property(TruffleString key, Accessor accessor, DynamicObjectLibrary adder) {
        void addTo(JSObject made) {
            adder.putWithFlags(
                    made, key, accessor, JSAttributes.fromConfigurableEnumerable(true, true) | JSProperty.ACCESSOR);
        }
    }

    private final Binding binding;
    private final JsObjects js;
    private final JSObject liveBase;
    private final JSObject recordBase;
    private final JSObject tableHandler;
    private final IdentityHashMap<Layouts.Layout, List<Property>> attributes = new IdentityHashMap<>();

    ApiObjects(Binding binding) {
        this.binding = binding;
        js = binding.js;
        liveBase = (JSObject) js.raw(binding.library("liveBase"));
        recordBase = (JSObject) js.raw(binding.library("recordBase"));
        tableHandler = (JSObject) js.raw(binding.library("tableHandler"));
    }

    /** The script's object for that target. */
    @SuppressWarnings("ReferenceEquality")
    Object of(BoundType type, Object target) {
        if (type.isCopied()) {
            return copy(type, target);
        }
        Handle last = type.last;
        if (last != null && last.target == target) {
            return last.wrapper;
        }
        if (type.attributes != null) {
            // What has attributes and is not an entity may have others by the next time.
            return (target instanceof Entity ? same(type, target) : create(type, target)).wrapper;
        }
        boolean staysTheSame =
                type.declared.style() == ObjectType.Style.THING || (type.table != null && type.table.isFixed(target));
        Handle handle = staysTheSame ? same(type, target) : create(type, target);
        type.last = type.declared.reuse() == null && !(target instanceof Snapshot) ? handle : null;
        return handle.wrapper;
    }

    private Handle same(BoundType type, Object target) {
        List<Handle> known = binding.handles.of(target);
        for (int i = 0; i < known.size(); i++) {
            if (known.get(i).type.declared.equals(type.declared)) {
                return known.get(i);
            }
        }
        Handle made = create(type, target);
        binding.handles.remember(made, known);
        return made;
    }

    private JSObject copy(BoundType type, Object target) {
        JSObject copy = type.declared.style() == ObjectType.Style.PLAIN ? js.object() : js.object(prototypeOf(type));
        var call = new ScriptCall(binding, "");
        for (Member field : type.members) {
            JsObjects.put(copy, key(field.name()), call.read(field, target));
        }
        return copy;
    }

    private Handle create(BoundType type, Object target) {
        if (type.table != null) {
            // The keys of a table are not known ahead, so it is the one kind of object that is a proxy.
            JSObject behind = js.object();
            var handle = new Handle(type, target, js.proxy(behind, tableHandler));
            js.mark(behind, handle);
            js.mark(handle.wrapper, handle);
            return handle;
        }
        Layouts.Layout layout = type.attributes == null ? null : binding.layouts.of((View) target);
        JSObject object = js.object(layout == null ? prototypeOf(type) : prototypeOf(type, layout));
        var handle = new Handle(type, target, object);
        js.mark(object, handle);
        handle.layout = layout;
        // What has attributes lists those as its keys, and not its members.
        List<Property> own = layout == null ? type.listed : attributesOf(layout);
        for (int i = 0; i < own.size(); i++) {
            own.get(i).addTo(object);
        }
        return handle;
    }

    JSObject prototypeOf(BoundType type) {
        if (type.prototype == null) {
            type.prototype = type.isCopied() ? js.mark(js.object(recordBase), type) : define(type);
        }
        return type.prototype;
    }

    private JSObject define(BoundType type) {
        JSObject prototype = js.object(liveBase);
        for (Member member : type.members) {
            Catalogue.Entry entry = binding.catalogue.entryOf(member, "");
            boolean isMethod = member.form() == Member.Form.METHOD;
            var getter = new NativeCode.Getter(
                    type,
                    member.form() == Member.Form.PROPERTY ? -1 : type.kept++,
                    isMethod
                            ? handle -> method(entry, handle)
                            : handle -> binding.call(entry, handle, ScriptCall.NO_ARGUMENTS));
            var accessor = new Accessor(js.getter(getter), setter(member.name()));
            JsObjects.put(prototype, key(member.name()), accessor, false);
            if (!isMethod) {
                type.listed.add(new Property(key(member.name()), accessor, js.adder()));
            }
        }
        return prototype;
    }

    /** @param handle null for an export */
    JSObject method(Catalogue.Entry entry, @Nullable Handle handle) {
        return js.function(entry.name, arguments -> binding.call(entry, handle, arguments));
    }

    /** What stands between an object with attributes and its type's prototype. It has their other names, such as {@code Vitals.Health}. */
    private JSObject prototypeOf(BoundType type, Layouts.Layout layout) {
        JSObject prototype = type.byLayout.get(layout);
        if (prototype == null) {
            prototype = js.object(prototypeOf(type));
            for (String name : layout.otherNames()) {
                JsObjects.put(prototype, key(name), attribute(name), false);
            }
            type.byLayout.put(layout, prototype);
        }
        return prototype;
    }

    private List<Property> attributesOf(Layouts.Layout layout) {
        return attributes.computeIfAbsent(
                layout,
                key -> layout.names().stream()
                        .map(name -> new Property(key(name), attribute(name), js.adder()))
                        .toList());
    }

    private Accessor attribute(String name) {
        Attribute attribute = Attribute.of(name);
        return new Accessor(js.getter(attribute), js.function("set", arguments -> {
            Handle handle = binding.js.shapes.handleOf(JsObjects.receiver(arguments));
            if (handle != null
                    && handle.type.attributes == ObjectType.AttributeValues.BASE
                    && JsObjects.argument(arguments, 0) instanceof Number number) {
                ((View) handle.target).entity().setBase(attribute, number.doubleValue());
                binding.beforeScript();
                return JsObjects.UNDEFINED;
            }
            return assign(name, arguments);
        }));
    }

    private JSObject setter(String name) {
        return js.function("set", arguments -> assign(name, arguments));
    }

    private Object assign(String name, Object[] arguments) {
        Handle handle = binding.js.shapes.handleOf(JsObjects.receiver(arguments));
        if (handle != null) {
            binding.undeclared.set(handle, name, JsObjects.argument(arguments, 0));
        }
        return JsObjects.UNDEFINED;
    }

    /** Gives an object the attributes that its entity has now. One that a script has frozen keeps its keys. */
    void updateLayout(Handle handle) {
        Layouts.Layout was = Objects.requireNonNull(handle.layout);
        Layouts.Layout now = binding.layouts.of((View) handle.target);
        handle.layout = now;
        if (!now.equals(was) && JSObject.isExtensible(handle.wrapper)) {
            JSObject.setPrototype(handle.wrapper, prototypeOf(handle.type, now));
            attributesOf(was).forEach(property -> JSObject.delete(handle.wrapper, property.key));
            attributesOf(now).forEach(property -> JsObjects.put(handle.wrapper, property.key, property.accessor, true));
        }
    }

    /** Takes members from a type's prototype, so that Java is asked for them by name. */
    void forget(BoundType type, List<String> members) {
        JSObject prototype = type.prototype;
        if (prototype != null) {
            members.forEach(name -> JSObject.delete(prototype, key(name)));
        }
    }

    /** An object with each of a module's exports. */
    JSObject exports(String module) {
        JSObject exports = js.object();
        for (Member member : binding.catalogue.exportsOf(module)) {
            Catalogue.Entry entry = binding.catalogue.entryOf(member, module);
            if (member.form() == Member.Form.METHOD) {
                JsObjects.put(exports, key(member.name()), method(entry, null));
            } else {
                JsObjects.put(
                        exports, key(member.name()), new Accessor(method(entry, null), JsObjects.UNDEFINED), true);
            }
        }
        return exports;
    }

    /** Turns the members of an object that never change into plain properties, which are the quickest to read. */
    void settle(Handle handle, int depth) {
        for (Member member : handle.type.members) {
            if (member.form() != Member.Form.PROPERTY) {
                Catalogue.Entry entry = binding.catalogue.entryOf(member, "");
                Object value = member.form() == Member.Form.METHOD
                        ? method(entry, handle)
                        : binding.call(entry, handle, ScriptCall.NO_ARGUMENTS);
                JSObject.defineOwnProperty(handle.wrapper, key(member.name()), PropertyDescriptor.createData(value));
                Handle part = binding.js.shapes.handleOf(value);
                if (part != null && part.layout == null && depth > 0) {
                    settle(part, depth - 1);
                }
            }
        }
    }

    private TruffleString key(String name) {
        return binding.texts.toScript(name);
    }
}
