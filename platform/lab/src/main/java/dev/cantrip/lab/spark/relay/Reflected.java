package dev.cantrip.lab.spark.relay;

import java.lang.invoke.MethodType;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An object of Spark's or Scala's, or one of their classes, whose public methods are called by name. */
record Reflected(Object value) {
    @FunctionalInterface
    private interface Call {
        Object make() throws ReflectiveOperationException;
    }

    static Reflected type(String name) {
        return result(() -> Class.forName(name));
    }

    /** A Scala function. It can be sent to an executor if its body can. */
    static Object function(int arity, InvocationHandler body) {
        Class<?>[] types = {type("scala.Function" + arity).as(Class.class)};
        return Proxy.newProxyInstance(Reflected.class.getClassLoader(), types, body);
    }

    Reflected make(Object... arguments) {
        return result(() ->
                fitting(Stream.of(owner().getConstructors()), "new", arguments).newInstance(arguments));
    }

    Reflected call(String name, Object... arguments) {
        Stream<Method> named = Stream.of(owner().getMethods())
                .filter(method -> method.getName().equals(name));
        return result(() -> fitting(named, name, arguments).invoke(value, arguments));
    }

    <T> T as(Class<T> type) {
        return type.cast(value);
    }

    private Class<?> owner() {
        return value instanceof Class<?> type ? type : value.getClass();
    }

    private <T extends Executable> T fitting(Stream<T> candidates, String name, Object[] arguments)
            throws NoSuchMethodException {
        return candidates
                .filter(each -> takes(each, arguments))
                .findFirst()
                .orElseThrow(() -> new NoSuchMethodException(owner().getName() + "." + name));
    }

    private static boolean takes(Executable method, Object[] arguments) {
        MethodType boxed =
                MethodType.methodType(void.class, method.getParameterTypes()).wrap();
        return boxed.parameterCount() == arguments.length
                && IntStream.range(0, arguments.length)
                        .allMatch(i -> boxed.parameterType(i).isInstance(arguments[i]));
    }

    /** What it throws has a message fit to show. */
    private static Reflected result(Call call) {
        try {
            return new Reflected(call.make());
        } catch (InvocationTargetException e) {
            Throwable cause = e.getTargetException();
            throw new IllegalStateException(cause.getMessage() == null ? cause.toString() : cause.getMessage(), cause);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("This version of Spark has no " + e.getMessage(), e);
        }
    }
}
