package dev.cantrip.world;

import dev.cantrip.error.Internal;
import dev.cantrip.error.Names;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** An entity's links to living entities. */
@Internal
public final class LinkFacet implements Facet<List<Map.Entry<String, Entity>>> {
    @Override
    public void write(Entity entity, boolean toOwner, Encoder out) {
        entity.links.forEach((name, other) -> {
            if (other.exists()) {
                out.text(name).entity(other);
            }
        });
    }

    @Override
    public List<Map.Entry<String, Entity>> read(Decoder in) {
        return in.rest(() -> Map.entry(Names.check("a link", in.text()), in.entity()));
    }

    @Override
    public void show(Entity entity, List<Map.Entry<String, Entity>> links, Mirror mirror) {
        entity.links = new HashMap<>();
        links.forEach(link -> entity.links.put(link.getKey(), link.getValue()));
    }

    @Override
    public void retire(Entity entity, Mirror mirror) {
        entity.links = Map.of();
    }
}
