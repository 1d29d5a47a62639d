package dev.cantrip.script.binding;

import dev.cantrip.attribute.Curve;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.feature.member.Member;
import dev.cantrip.feature.value.Types;
import dev.cantrip.world.View;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.graalvm.polyglot.HostAccess;
import org.graalvm.polyglot.Value;
import org.graalvm.polyglot.proxy.ProxyArray;
import org.jspecify.annotations.Nullable;

/** What {@code binding.js} and the generated classes call. It is public only because GraalJS calls no other kind of class. */
public final class Port {
    private final Binding binding;
    private final SharedBuffer buffer;
    private final UndeclaredKeys undeclared;

    /** What a script's function has returned, if that did not fit the buffer. */
    @Nullable
    Value returned;

    Port(Binding binding) {
        this.binding = binding;
        this.buffer = binding.buffer;
        undeclared = new UndeclaredKeys(binding);
    }

    /** Calls a member whose arguments are all in the buffer. */
    @HostAccess.Export
    public void call() {
        int head = (int) buffer.get(SharedBuffer.ENTRY);
        int count = head % SharedBuffer.MOST_ARGUMENTS;
        while (count > 0 && buffer.get(SharedBuffer.VALUES + 2 * (count - 1)) == SharedBuffer.UNDEFINED) {
            count--;
        }
        run(head / SharedBuffer.MOST_ARGUMENTS, binding.incoming.read(count, null));
    }

    /** Calls a member with any arguments, the first of the values that are handed over. It always writes a result. */
    @HostAccess.Export
    public void callWith(Value handed, int count) {
        int written = Math.min(count, SharedBuffer.MOST_ARGUMENTS);
        ScriptValue[] arguments = Arrays.copyOf(binding.incoming.read(written, handed), count);
        for (int i = 0; i < count; i++) {
            arguments[i] = (i < written ? arguments[i] : new ScriptValue(binding, SharedBuffer.HANDED, 0, null))
                    .heldIn(handed, i);
        }
        ScriptCall call = run((int) buffer.get(SharedBuffer.ENTRY), arguments);
        if (!call.answered) {
            call.result().nothing();
        }
    }

    private ScriptCall run(int number, ScriptValue[] arguments) {
        Catalogue.Entry entry = binding.catalogue.entry(number);
        Member member = entry.member;
        if (member == null) {
            throw new CantripException(Names.quote(entry.name) + " has gone with the plugin that declared it.");
        }
        Object self = member.owner() == null ? binding.game().world() : self().target;
        var call = new ScriptCall(binding, entry.name, arguments);
        binding.invoke(member, member.body(), self, call);
        return call;
    }

    private Handle self() {
        return binding.handles.get(buffer.get(SharedBuffer.SELF));
    }

    /** Reads an attribute, by its number. */
    @HostAccess.Export
    public double attribute() {
        Handle handle = self();
        int number = (int) buffer.get(SharedBuffer.ENTRY);
        double value = Layouts.read(
                (View) handle.target,
                Objects.requireNonNull(handle.type.attributes),
                binding.layouts.attribute(number));
        if (binding.reusedCall != null) {
            binding.reusedCall.noteRead(handle, number);
        }
        return value;
    }

    /** Reads a key that the object's class does not have. Returns the entry of a method, or -1 if it wrote a value. */
    @HostAccess.Export
    public int get(Handle handle, String key) {
        return undeclared.get(handle, key);
    }

    @HostAccess.Export
    public void set(Handle handle, String key, Value value) {
        undeclared.set(handle, key, value);
    }

    @HostAccess.Export
    public boolean has(Handle handle, String key) {
        return handle.type.table().orElseThrow().has(handle.target, key);
    }

    /** Writes the keys of a table. */
    @HostAccess.Export
    public void keys(Handle handle) {
        Types.DATA.write(handle.type.table().orElseThrow().keys(handle.target), binding.outgoing.begin());
    }

    /** Refuses to read an unknown key of a record, or to change any. */
    @HostAccess.Export
    @SuppressWarnings("DoNotCallSuggester") // Scripts call it in order to be refused.
    public void refuse(int type, String key) {
        throw undeclared.ofRecord(binding.catalogue.type(type), key);
    }

    /** What an object becomes beside a string. */
    @HostAccess.Export
    public String string(Handle handle) {
        return binding.printer().string(handle);
    }

    @HostAccess.Export
    public void give(Value handed) {
        returned = handed;
    }

    @HostAccess.Export
    public int intern(String text) {
        return binding.texts.fromScript(text);
    }

    @HostAccess.Export
    public String text(int id) {
        return binding.texts.get(id).string;
    }

    @HostAccess.Export
    public double renew(Handle handle) {
        return (double) binding.handles.giveId(handle);
    }

    @HostAccess.Export
    public Object nextHanded() {
        return binding.outgoing.nextHanded();
    }

    /** Pairs an object that the script has just made with the handle that is next. */
    @HostAccess.Export
    public Handle adopt(Value wrapper) {
        Handle handle = (Handle) binding.outgoing.nextHanded();
        handle.wrapper = wrapper;
        return handle;
    }

    @HostAccess.Export
    public void refill() {
        binding.outgoing.refill();
    }

    /** Has the script's side define the class of that id. */
    @HostAccess.Export
    public void define(int id) {
        BoundType type = binding.catalogue.type(id);
        String style =
                type.table().isPresent() ? "TABLE" : type.declared.style().name();
        Value maker = type.table().isPresent()
                ? binding.library("null")
                : binding.sandbox().generated(ClassSource.of(type, binding.catalogue));
        // What has attributes lists those as its keys, and not its members.
        binding.library("define")
                .executeVoid(
                        id,
                        style,
                        maker,
                        names(type, member -> type.attributes == null && member.form() != Member.Form.METHOD),
                        names(type, member -> member.form() != Member.Form.PROPERTY));
    }

    private static String names(BoundType type, Predicate<Member> which) {
        return type.members.stream().filter(which).map(Member::name).collect(Collectors.joining(" "));
    }

    /** The names of a layout's attributes, each followed by its number. */
    @HostAccess.Export
    public ProxyArray layout(int id) {
        Layouts.Layout layout = binding.layouts.get(id);
        List<Object> flat = new ArrayList<>();
        for (int i = 0; i < layout.names().size(); i++) {
            Collections.addAll(flat, layout.names().get(i), layout.attributes().get(i));
        }
        return ProxyArray.fromList(flat);
    }

    @HostAccess.Export
    public ProxyArray otherNames(int layout) {
        return ProxyArray.fromList(
                new ArrayList<Object>(binding.layouts.get(layout).otherNames()));
    }

    /** A curve's keys, then its values, then 1 if it is stepped and otherwise 0. */
    @HostAccess.Export
    public ProxyArray points(Handle handle) {
        return ProxyArray.fromList(new ArrayList<Object>(((Curve) handle.target).flatten()));
    }

    /** The exports of a module, for its code to take. */
    @HostAccess.Export
    public Value exportsOf(String module) {
        return binding.exportsOf(module);
    }
}
