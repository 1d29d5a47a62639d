package dev.cantrip.script.binding;

import com.oracle.truffle.api.object.DynamicObjectLibrary;
import com.oracle.truffle.api.strings.TruffleString;
import com.oracle.truffle.js.runtime.objects.Accessor;
import com.oracle.truffle.js.runtime.objects.JSAttributes;
import com.oracle.truffle.js.runtime.objects.JSDynamicObject;
import com.oracle.truffle.js.runtime.objects.JSObject;
import com.oracle.truffle.js.runtime.objects.PropertyDescriptor;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.View;
import dev.cantrip.world.rules.Declared;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes the objects that scripts are given. Members are getters on a prototype for each type. An object's properties and
 * attributes are also its own, so that {@code in}, {@code Object.keys} and spreading are answered truly. What an object and
 * its prototype both lack goes on to a proxy, which finds typos at no cost to the rest.
 */
final class ApiObjects {

    /** A property that is copied, and what adds it to new objects. */
    record Field(TruffleString key, NativeFunction getter, DynamicObjectLibrary adder) {}

    private final Binding binding;
    private final JsObjects js;
    private final JSDynamicObject plainBase;
    private final JSObject liveBase;
    private final JSObject tableHandler;
    private final Map<String, Accessor> attributes = new HashMap<>();

    ApiObjects(Binding binding) {
        this.binding = binding;
        js = binding.js;
        plainBase = js.object().getPrototypeOf();
        liveBase = (JSObject) js.raw(binding.library("liveBase"));
        tableHandler = (JSObject) js.raw(binding.library("tableHandler"));
    }

    /** The script's object for that target. */
    @SuppressWarnings("ReferenceEquality")
    Object of(BoundType type, Object target) {
        Handle last = type.last;
        if (last != null && last.target == target) {
            return last.wrapper;
        }
        Handle earlier = type.beforeLast;
        return earlier != null && earlier.target == target ? earlier.wrapper : lookUp(type, target);
    }

    private Object lookUp(BoundType type, Object target) {
        ObjectType.Style style = type.declared.style();
        if (style == ObjectType.Style.PLAIN) {
            return copy(type, target);
        }
        if (style == ObjectType.Style.RECORD) {
            return record(type, target);
        }
        // What has attributes and is not an entity may have others by the next time.
        if (type.attributes != null && !(target instanceof Entity)) {
            return create(type, target);
        }
        boolean staysTheSame = style == ObjectType.Style.THING
                || type.attributes != null
                || (type.table != null && type.table.isFixed(target));
        Handle handle = staysTheSame ? same(type, target) : create(type, target);
        type.beforeLast = staysTheSame ? type.last : null;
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
        if (type.copied.isEmpty()) {
            type.members.forEach(member -> type.copied.add(
                    new Field(key(member.name()), binding.catalogue.functionOf(member, ""), js.adder())));
        }
        JSObject copy = js.object();
        for (int i = 0; i < type.copied.size(); i++) {
            Field field = type.copied.get(i);
            field.adder.putWithFlags(copy, field.key, field.getter.call(target), JSAttributes.getDefault());
        }
        return copy;
    }

    /** It keeps each of its properties from the start. */
    private Handle record(BoundType type, Object target) {
        Handle record = create(type, target);
        for (int i = 0; i < type.getters.size(); i++) {
            record.kept[i] = type.getters.get(i).call(target);
        }
        return record;
    }

    private Handle create(BoundType type, Object target) {
        Layouts.Layout layout = type.attributes == null ? null : binding.layouts.of((View) target);
        Handle handle = templateOf(type, layout).create(target);
        handle.layout = layout;
        if (type.table != null) {
            // The keys of a table are not known ahead, so it is the one kind of object that is behind a proxy.
            handle.wrapper = js.proxy(handle, tableHandler);
        }
        return handle;
    }

    private Template templateOf(BoundType type, Layouts.@Nullable Layout layout) {
        Template known = type.templates.get(layout);
        if (known != null && known.isValid()) {
            return known;
        }
        if (type.templates.isEmpty()) {
            define(type);
        }
        Map<TruffleString, Accessor> own = new LinkedHashMap<>();
        if (layout == null) {
            type.listed.forEach((name, accessor) -> own.put(key(name), accessor));
        } else {
            // What has attributes lists those as its keys, and not its members.
            layout.names().forEach(name -> own.put(key(name), attribute(name)));
        }
        var made = new Template(js, type, known != null ? known.prototype : prototypeOf(type, layout), own);
        type.templates.put(layout, made);
        return made;
    }

    /** It has the type's members, and for a layout the other names of its attributes, such as {@code Vitals.Health}. */
    private JSDynamicObject prototypeOf(BoundType type, Layouts.@Nullable Layout layout) {
        if (type.table != null) {
            return plainBase;
        }
        JSObject prototype = js.object(liveBase);
        type.accessors.forEach((name, accessor) -> JsObjects.put(prototype, key(name), accessor, false));
        for (String name : layout == null ? List.<String>of() : layout.otherNames()) {
            if (!type.accessors.containsKey(name)) {
                JsObjects.put(prototype, key(name), attribute(name), false);
            }
        }
        return prototype;
    }

    private void define(BoundType type) {
        for (Member member : type.members) {
            NativeFunction function = binding.catalogue.functionOf(member, "");
            boolean isMethod = member.form() == Member.Form.METHOD;
            boolean isKept = member.form() != Member.Form.PROPERTY || type.declared.style() == ObjectType.Style.RECORD;
            var accessor = new Accessor(
                    isKept
                            ? js.getter(new NativeCode.Kept(function, type, isMethod, type.kept++))
                            : js.getter(function, type),
                    setter(member.name()));
            type.accessors.put(member.name(), accessor);
            type.getters.add(function);
            if (!isMethod) {
                type.listed.put(member.name(), accessor);
            }
        }
    }

    /** A property's value, or a method that is bound to the object. */
    Object valueOf(Member member, Handle handle) {
        NativeFunction function = binding.catalogue.functionOf(member, "");
        return member.form() == Member.Form.METHOD
                ? js.function(function, handle.target)
                : function.call(handle.target);
    }

    /** An object with only those properties, which it reads from whatever its target is at the time. */
    Handle window(BoundType type, List<Member> properties) {
        Map<TruffleString, Accessor> own = new LinkedHashMap<>();
        for (Member member : properties) {
            JSObject getter = js.getter(binding.catalogue.functionOf(member, ""), type);
            own.put(key(member.name()), new Accessor(getter, JsObjects.UNDEFINED));
        }
        return new Template(js, type, plainBase, own).create(type);
    }

    private Accessor attribute(String name) {
        return attributes.computeIfAbsent(name, this::newAttribute);
    }

    private Accessor newAttribute(String name) {
        Attribute attribute = Attribute.of(name);
        return new Accessor(js.getter(attribute), js.function("set", (self, call) -> {
            if (self instanceof Handle handle
                    && handle.type.attributes == ObjectType.AttributeValues.BASE
                    && ((ScriptCall) call).raw(0) instanceof Number number) {
                ((View) handle.target).entity().setBase(attribute, ScriptValue.toDouble(number));
            } else {
                assign(name, self, (ScriptCall) call);
            }
        }));
    }

    private JSObject setter(String name) {
        return js.function("set", (self, call) -> assign(name, self, (ScriptCall) call));
    }

    private void assign(String name, Object self, ScriptCall call) {
        if (self instanceof Handle handle) {
            binding.undeclared.set(handle, name, call.raw(0), call);
        }
    }

    /** Gives an object the attributes that its entity has now. One that a script has frozen keeps its keys. */
    void updateLayout(Handle handle) {
        Layouts.Layout was = Objects.requireNonNull(handle.layout);
        Layouts.Layout now = binding.layouts.of((View) handle.target);
        handle.layout = now;
        if (!now.equals(was) && JSObject.isExtensible(handle.wrapper)) {
            Template next = templateOf(handle.type, now);
            JSObject.setPrototype(handle, next.prototype);
            was.names().forEach(name -> JSObject.delete(handle, key(name)));
            next.properties.forEach((key, accessor) -> JsObjects.put(handle, key, accessor, true));
        }
    }

    /** Takes members from a type's prototypes, so that Java is asked for them by name. */
    void forget(BoundType type, List<String> members) {
        members.forEach(type.accessors::remove);
        type.templates.values().forEach(each -> members.forEach(name -> JSObject.delete(each.prototype, key(name))));
    }

    /** An object with each of a module's exports. */
    JSObject exports(String module) {
        JSObject exports = js.object();
        for (Member member : binding.catalogue.exportsOf(module)) {
            JSObject function = js.function(
                    binding.catalogue.functionOf(member, module), binding.game().world());
            if (member.form() == Member.Form.METHOD) {
                JsObjects.put(exports, key(member.name()), function);
                if (module.equals(Declared.BUILT_IN)) {
                    FunctionMembers.addTo(function, member.name(), binding);
                }
            } else {
                JsObjects.put(exports, key(member.name()), new Accessor(function, JsObjects.UNDEFINED), true);
            }
        }
        return exports;
    }

    /** Turns the members of an object that never change into plain properties, which are the quickest to read. */
    void settle(Handle handle, int depth) {
        for (Member member : handle.type.members) {
            if (member.form() != Member.Form.PROPERTY) {
                Object value = valueOf(member, handle);
                JSObject.defineOwnProperty(handle.wrapper, key(member.name()), PropertyDescriptor.createData(value));
                Handle part = Handle.of(value);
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
