package dev.cantrip.world.mirror;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import dev.cantrip.world.Entity;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An entity's links to living entities. */
@Internal
public final class LinkFacet implements Facet<List<Map.Entry<String, Entity>>> {
    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        entity.links().forEach((name, other) -> out.text(name).entity(other));
    }

    @Override
    public List<Map.Entry<String, Entity>> read(Decoder in) {
        return in.rest(() -> Map.entry(Names.check("a link", in.text()), in.entity()));
    }

    @Override
    public void show(Entity entity, List<Map.Entry<String, Entity>> links, Mirror mirror) {
        Map<String, Entity> all = new HashMap<>();
        links.forEach(link -> all.put(link.getKey(), link.getValue()));
        entity.setLinks(all);
    }

    @Override
    public void retire(Entity entity, Mirror mirror) {
        entity.setLinks(Map.of());
    }
}
