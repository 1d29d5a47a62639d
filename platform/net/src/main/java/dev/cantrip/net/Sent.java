package dev.cantrip.net;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.world.Entity;
import dev.cantrip.world.mirror.Encoder;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.Values;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** What one audience has been sent of one entity: everyone, or its owner in addition. */
final class Sent {
    private static final byte[] NOTHING = {};

    final Entity entity;
    final long id;
    private final Replicate audience;
    private final byte[][] bytes;
    private final @Nullable Object[] versions;
    private Values values = Values.NONE;

    Sent(Entity entity, long id, Replicate audience, Facets facets) {
        this.entity = entity;
        this.id = id;
        this.audience = audience;
        bytes = new byte[facets.all.size()][];
        versions = new Object[bytes.length];
        Arrays.fill(bytes, NOTHING);
    }

    /**
     * Takes the entity as it stands for sent. If it has changed, this writes its id and the changes.
     *
     * @param wanted a mask of the facets to look at
     */
    boolean writeChanges(Facets facets, int wanted, Encoder scratch, Encoder out) {
        values = values.writeChanges(entity, audience, scratch.clear());
        byte[] changedValues = scratch.size() == 0 ? NOTHING : scratch.toBytes();
        int mask = changedValues.length == 0 ? 0 : Facets.VALUES;
        for (int i = 0; i < bytes.length; i++) {
            if ((wanted & Facets.bit(i)) != 0 && refresh(i, facets.all.get(i), scratch)) {
                mask |= Facets.bit(i);
            }
        }
        if (mask != 0) {
            write(mask, changedValues, out);
        }
        return mask != 0;
    }

    @SuppressWarnings("ReferenceEquality")
    private boolean refresh(int index, Facet<?> facet, Encoder scratch) {
        Object version = facet.version(entity);
        if (version != null && version == versions[index]) {
            return false;
        }
        versions[index] = version;
        facet.write(entity, audience == Replicate.OWNER, scratch.clear());
        if (scratch.holds(bytes[index])) {
            return false;
        }
        bytes[index] = scratch.toBytes();
        return true;
    }

    /** All of it, for a client that has nothing yet. It must have been brought up to date. */
    void writeAll(Encoder scratch, Encoder out) {
        Values.NONE.writeChanges(entity, audience, scratch.clear());
        int mask = Facets.VALUES;
        for (int i = 0; i < bytes.length; i++) {
            mask |= bytes[i].length == 0 ? 0 : Facets.bit(i);
        }
        write(mask, scratch.toBytes(), out);
    }

    private void write(int mask, byte[] changedValues, Encoder out) {
        out.whole(id).whole(mask);
        if ((mask & Facets.VALUES) != 0) {
            out.block(changedValues);
        }
        for (int i = 0; i < bytes.length; i++) {
            if ((mask & Facets.bit(i)) != 0) {
                out.block(bytes[i]);
            }
        }
    }
}
