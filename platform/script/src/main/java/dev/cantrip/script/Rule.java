package dev.cantrip.script;

import dev.cantrip.error.Names;
import dev.cantrip.world.Kind;

/** A definition as scripts hold it: by name, so that it follows a reload or a new definition. */
record Rule(Kind<?> kind, String name) {
    @Override
    public String toString() {
        return kind.label() + " " + Names.quote(name);
    }
}
