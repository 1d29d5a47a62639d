package dev.cantrip.world.calls;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.Objects;

/**
 * Copies a class, so that one busy use of it has code of its own.
 *
 * <p>The JVM notes what each call in a class has reached. Where that is always the same code, it calls it directly or inlines
 * it. In a class that serves every member of the API, a call reaches different code each time, and costs ten times as much.
 */
public final class ClassCopies {
    private ClassCopies() {}

    /**
     * Makes an object of a new copy of the class that made the lookup. That class has one constructor, no nested classes and no
     * lambdas, and mentions itself in no signature.
     */
    public static Object newInstance(MethodHandles.Lookup original, Object... arguments) {
        Class<?> type = original.lookupClass();
        try (InputStream bytes = type.getResourceAsStream(type.getSimpleName() + ".class")) {
            Class<?> copy = original.defineHiddenClass(
                            Objects.requireNonNull(bytes).readAllBytes(), true)
                    .lookupClass();
            Constructor<?> constructor = copy.getDeclaredConstructors()[0];
            constructor.setAccessible(true);
            return constructor.newInstance(arguments);
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("Cannot copy " + type, e);
        }
    }
}
