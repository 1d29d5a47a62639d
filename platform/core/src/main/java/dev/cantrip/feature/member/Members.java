package dev.cantrip.feature.member;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.feature.state.StateKey;
import dev.cantrip.feature.value.ObjectType;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.ValueType;
import dev.cantrip.world.Player;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Declares the members of one kind of object, or the exports of a module. Each has a sentence, and each method an example,
 * which editors and {@code :help} show.
 *
 * <pre>{@code
 * game.entities()
 *         .query("distanceTo", "Gives the distance to another entity.", "hero.distanceTo(goblin)")
 *         .param("other", WorldTypes.ENTITY)
 *         .returns(Types.NUMBER, Geometry::distance);
 * }</pre>
 *
 * @param <T> what a member's code is given as its first argument
 */
public final class Members<T> {
    private final Consumer<Member> declared;
    private final @Nullable ObjectType<?> readOwner;
    private final @Nullable ObjectType<?> changeOwner;
    /** Null if a member's code is given the script's object itself. */
    private final @Nullable Function<Object, T> self;

    /** Wraps the code of each action and setter. It is given the script's object, not {@code T}. */
    private final @Nullable BiConsumer<Object, Runnable> changing;

    private Members(
            Consumer<Member> declared,
            @Nullable ObjectType<?> readOwner,
            @Nullable ObjectType<?> changeOwner,
            @Nullable Function<Object, T> self,
            @Nullable BiConsumer<Object, Runnable> changing) {
        this.declared = declared;
        this.readOwner = readOwner;
        this.changeOwner = changeOwner;
        this.self = self;
        this.changing = changing;
    }

    /** Actions go to the second owner, and all else to the first. Both are null for exports. */
    @Internal
    public static <T> Members<T> of(
            Consumer<Member> declared,
            @Nullable ObjectType<?> readOwner,
            @Nullable ObjectType<?> changeOwner,
            @Nullable Function<Object, T> self) {
        return new Members<>(declared, readOwner, changeOwner, self, null);
    }

    /** Members of the same object, whose code is given something that is reached from it. */
    public <U> Members<U> through(Function<? super T, U> step) {
        return new Members<>(declared, readOwner, changeOwner, then(step), changing);
    }

    /**
     * Members of the same object, whose code is given its state. Each action and setter runs as a change to that state. On a
     * client that is not sent the state, using one is a mistake.
     */
    public <P> Members<P> through(StateKey<T, P> state) {
        return new Members<>(
                declared,
                readOwner,
                changeOwner,
                then(state::ofKnown),
                (target, change) -> state.change(selfOf(target), change));
    }

    /** For members of an entity that a calculation's view does not have, such as those that run other rules' code. */
    public Members<T> outsideCalculations() {
        return new Members<>(declared, changeOwner, changeOwner, self, changing);
    }

    /**
     * Declares a property that groups members under one name, as {@code contexts} does in {@code player.contexts.pop()}.
     *
     * @return where to declare those members, whose code is given the same object as here
     */
    public Members<T> group(String name, String typeName, String sentence) {
        ObjectType<Object> type = ObjectType.of(typeName, Object.class, ObjectType.Style.VALUE, sentence)
                .calledBy(target -> (readOwner == null ? "" : subject(readOwner, target) + ".") + name);
        add(name, Member.Form.CONSTANT, sentence, type, (target, call) -> type.write(target, call.result()), null);
        return new Members<>(declared, type, type, self, changing);
    }

    private static <O> String subject(ObjectType<O> owner, Object target) {
        return target instanceof Player player
                ? player.name()
                : owner.subjectOf(owner.javaClass().cast(target));
    }

    /** A property that cannot be written. */
    public <V> Members<T> property(String name, String sentence, ValueType<V> type, Function<T, @Nullable V> getter) {
        return add(name, Member.Form.PROPERTY, sentence, type, getting(type, getter), null);
    }

    /** A property that can be written, by code that may change the world. */
    public <V> Members<T> property(
            String name, String sentence, ValueType<V> type, Function<T, V> getter, BiConsumer<T, V> setter) {
        Member.Body setting = (target, call) -> {
            V value = type.read(call.argument(0, name));
            Runnable change = () -> setter.accept(selfOf(target), value);
            if (changing == null) {
                change.run();
            } else {
                changing.accept(target, change);
            }
        };
        return add(name, Member.Form.PROPERTY, sentence, type, getting(type, getter), setting);
    }

    /** A property that never changes, and so is read only once. As an export, it is read when a module imports it. */
    public <V> Members<T> constant(String name, String sentence, ValueType<V> type, Function<T, V> getter) {
        return add(name, Member.Form.CONSTANT, sentence, type, getting(type, getter), null);
    }

    private <V> Member.Body getting(ValueType<V> type, Function<T, ? extends @Nullable V> getter) {
        return TypedCode.body(self, List.of(), TypedCode.Shape.FUNCTION_0, getter, type);
    }

    @SuppressWarnings("unchecked") // A member is given only objects of its owner's class.
    private T selfOf(Object target) {
        return self == null ? (T) target : self.apply(target);
    }

    @SuppressWarnings("unchecked") // As above.
    private <U> Function<Object, U> then(Function<? super T, U> step) {
        return self == null ? (Function<Object, U>) step : self.andThen(step);
    }

    /** A method that needs nothing of the world, so that even a module's top level can call it. */
    public Signature<T> function(String name, String sentence, String example) {
        return method(readOwner, name, Member.Access.PURE, sentence, example);
    }

    /** A method that only reads. Calculations and guards can call it. */
    public Signature<T> query(String name, String sentence, String example) {
        return method(readOwner, name, Member.Access.QUERY, sentence, example);
    }

    /** A method that changes something. Calling it from a calculation, a guard or a top level is a mistake. */
    public Signature<T> action(String name, String sentence, String example) {
        return method(changeOwner, name, Member.Access.ACTION, sentence, example);
    }

    /** A method that only a test, a scene or the prompt can call, such as one that runs a simulation. */
    public Signature<T> experiment(String name, String sentence, String example) {
        return method(changeOwner, name, Member.Access.EXPERIMENT, sentence, example);
    }

    private Signature<T> method(
            @Nullable ObjectType<?> owner, String name, Member.Access access, String sentence, String example) {
        return new Signature<>(new MethodDraft(
                declared,
                owner,
                name,
                access,
                sentence,
                example.strip(),
                self,
                access == Member.Access.ACTION ? changing : null));
    }

    /** How it prints at the prompt and in {@code console.log}. Without this, it prints as its properties. */
    public Members<T> printed(Function<T, String> text) {
        return printed(text, text);
    }

    public Members<T> printed(Function<T, String> insideAnother, Function<T, String> alone) {
        add("", Member.Form.BRIEF_TEXT, "", Types.TEXT, getting(Types.TEXT, insideAnother), null);
        return add("", Member.Form.FULL_TEXT, "", Types.TEXT, getting(Types.TEXT, alone), null);
    }

    /** What it becomes in a template or beside a string, if that is not how it prints inside another value. */
    public Members<T> asString(Function<T, String> text) {
        return add("", Member.Form.STRING, "", Types.TEXT, getting(Types.TEXT, text), null);
    }

    private Members<T> add(
            String name,
            Member.Form form,
            String sentence,
            ValueType<?> type,
            Member.Body getter,
            Member.@Nullable Body setter) {
        if (readOwner == null && form != Member.Form.CONSTANT) {
            throw new CantripException("An export is read once, when it is imported, so " + Names.quote(name)
                    + " must be a constant or a function.");
        }
        Member.Access access = form == Member.Form.PROPERTY ? Member.Access.QUERY : Member.Access.PURE;
        declared.accept(new Member(
                readOwner, name, form, access, sentence, "", List.of(), type, List.of(), false, getter, setter));
        return this;
    }
}
