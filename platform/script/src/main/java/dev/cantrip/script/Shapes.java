package dev.cantrip.script;

import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.script.Wrappers.Handle;
import dev.cantrip.tag.TagSet;
import dev.cantrip.tag.Tagged;
import dev.cantrip.world.Kind;
import dev.cantrip.world.Params;
import dev.cantrip.world.View;
import java.util.HashMap;
import java.util.Map;

/**
 * The shapes that several parts of the API hand out.
 *
 * @param rules for the kinds of definition that have members of their own
 */
record Shapes(
        Wrappers wrappers,
        Shape<View> view,
        Shape<Params> params,
        Shape<Tagged> tags,
        Map<Kind<?>, Shape<Rule>> rules) {
    /** Registers every shape that follows from a Java object's type. */
    static Shapes register(Realm realm) {
        Wrappers wrappers = realm.wrappers();
        Shape<Params> params = new Shape<Params>("", "params")
                .table(new ParamTable<>(self -> self, (self, name, value) -> {
                    throw new CantripException("The param " + Names.quote(name)
                            + " is read-only here. Only an active effect's params can be written.");
                }));
        Shape<Tagged> tags = WorldShapes.tagged(new Shape<Tagged>("Tagged", "The list of tags"))
                .printed(self -> self instanceof TagSet set ? "tags " + set : "tags");
        var shapes = new Shapes(wrappers, EntityShapes.register(realm), params, tags, new HashMap<>());
        wrappers.register(Tagged.class, tags);
        EffectShapes.register(realm, shapes);
        PlayerShapes.register(realm);
        PhysicsShapes.register(wrappers);
        return shapes;
    }

    Handle<Params> of(Params values) {
        return wrappers.view(params, values);
    }
}
