package dev.cantrip.script.exports;

import dev.cantrip.attribute.Attribute;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.tag.Tag;
import dev.cantrip.world.Kind;
import dev.cantrip.world.References;
import dev.cantrip.world.Registry;
import java.util.function.Consumer;

/** Throws for the first name in a listener's filter that the rules do not have. */
record FilterCheck(Registry registry) implements References {
    @Override
    public void tag(Tag tag) {
        registry.tags().get(tag);
    }

    @Override
    public void attribute(Attribute attribute) {
        if (!registry.declares(attribute)) {
            throw new CantripException(
                            "There is no attribute " + Names.quote(attribute.name()) + "." + registry.hint(attribute))
                    .aboutUnknown(attribute.name());
        }
    }

    @Override
    public void rule(Kind<?> kind, String name) {
        registry.get(kind, name);
    }

    @Override
    public void laterRule(Kind<?> kind, String name) {
        rule(kind, name);
    }

    @Override
    public void require(Consumer<Registry> check) {
        check.accept(registry);
    }
}
