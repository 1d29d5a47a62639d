package dev.cantrip.place;

import dev.cantrip.attribute.Replicate;
import dev.cantrip.feature.state.Codec;
import dev.cantrip.feature.state.Codecs;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import org.jspecify.annotations.Nullable;

/** The position of an entity that has no body. */
final class OwnPosition {
    /** It is stored and sent alike. */
    record Saved(@Nullable Vec3 at) {}

    static final Codec<Saved> CODEC = Codecs.record(Saved.class)
            .optional("at", Codecs.VECTOR.checked((at, reader) -> Places.check(at)))
            .sentTo(Replicate.ALL);

    private final Entity entity;

    @Nullable
    Vec3 at;

    OwnPosition(Entity entity) {
        this.entity = entity;
    }

    void set(@Nullable Vec3 to) {
        at = to;
        tellIndex();
    }

    Saved save() {
        return new Saved(at);
    }

    void load(Saved saved) {
        set(saved.at);
    }

    /** A client is sent nothing of a destroyed entity, which stays where it last stood. */
    void show(Saved sent) {
        set(entity.exists() ? sent.at : at);
    }

    void tellIndex() {
        Places.of(entity.world()).moved(entity);
    }
}
