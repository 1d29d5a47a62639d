package dev.cantrip.lab.spark.relay;

import java.io.IOException;
import java.io.Serializable;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** What Spark calls on an executor, with an iterator over one task's bytes. */
final class TaskFunction implements InvocationHandler, Serializable {
    private static final long serialVersionUID = 1;

    /** An executor serves one application, so all its tasks share this. */
    private static @Nullable Unpacked unpacked;

    @Override
    public Object invoke(Object function, Method method, Object[] arguments) throws Exception {
        if (method.getDeclaringClass() == Object.class) {
            return method.invoke(this, arguments);
        }
        return unpacked().run(new Reflected(arguments[0]).call("next").as(byte[].class));
    }

    private static synchronized Unpacked unpacked() throws IOException, ReflectiveOperationException {
        if (unpacked == null) {
            Path parcel = Path.of(Reflected.type("org.apache.spark.SparkFiles")
                    .call("get", JobFolder.PARCEL)
                    .as(String.class));
            unpacked = new Unpacked(parcel);
            Runtime.getRuntime().addShutdownHook(new Thread(unpacked::close));
        }
        return unpacked;
    }
}
