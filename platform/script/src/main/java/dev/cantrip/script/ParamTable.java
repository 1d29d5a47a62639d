package dev.cantrip.script;

import dev.cantrip.world.Params;
import java.util.List;
import java.util.function.Function;

/** Params as the members of an object. Reading a missing one is the core's mistake. */
record ParamTable<T>(Function<T, Params> params, Writer<T> writer) implements Shape.Table<T> {
    interface Writer<T> {
        void write(T self, String name, Arg value);
    }

    @Override
    public List<String> keys(T self) {
        return params.apply(self).names();
    }

    @Override
    public boolean has(T self, String key) {
        return params.apply(self).has(key);
    }

    @Override
    public Double get(T self, String key) {
        return params.apply(self).get(key);
    }

    @Override
    public void set(T self, String key, Arg value) {
        writer.write(self, key, value);
    }
}
