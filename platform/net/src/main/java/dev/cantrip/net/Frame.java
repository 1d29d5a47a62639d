package dev.cantrip.net;

import dev.cantrip.ability.Ability;
import dev.cantrip.ability.AbilityEvent;
import dev.cantrip.attribute.Replicate;
import dev.cantrip.clock.Flicks;
import dev.cantrip.error.CantripException;
import dev.cantrip.error.Names;
import dev.cantrip.input.RemoteInput;
import dev.cantrip.world.CueEvent;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Outcome;
import dev.cantrip.world.Reason;
import dev.cantrip.world.Registry;
import dev.cantrip.world.World;
import dev.cantrip.world.mirror.Decoder;
import dev.cantrip.world.mirror.Facet;
import dev.cantrip.world.mirror.Mirror;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One frame from the server, read and checked against what the client has. Making one changes nothing. */
final class Frame implements Decoder.Entities {
    /** The verdict on a request, and which of this frame's cues it can have caused. */
    record Answer(long request, Outcome outcome, int firstCue, int cues) {}

    boolean whole;
    long time;
    double frameRate;
    final Set<Entity> destroyed = new LinkedHashSet<>();
    final Map<Long, Entity> spawned = new LinkedHashMap<>();
    /** By id. */
    final Map<Long, Replica> changed = new LinkedHashMap<>();
    /** For each facet, what shows its new states. Those that a {@link Replica} keeps are not here. */
    final List<List<Runnable>> shows = new ArrayList<>();

    @Nullable
    Map<String, Optional<Entity>> players;

    List<CueEvent> cues = List.of();

    /** As it stands after this frame. */
    @Nullable
    Replica own;

    RemoteInput.@Nullable Shown input;
    List<Answer> answers = List.of();
    List<AbilityEvent> abilityEvents = List.of();

    private final Mirror mirror;
    private final Registry registry;
    private final Facets facets;
    private final Map<Long, Replica> before;

    private Frame(Mirror mirror, Facets facets, Map<Long, Replica> before) {
        this.mirror = mirror;
        this.facets = facets;
        this.before = before;
        registry = mirror.world().registry();
        facets.all.forEach(facet -> shows.add(new ArrayList<>()));
    }

    /** Throws a {@link CantripException} if the bytes are not a frame that could follow that state. */
    static Frame read(byte[] bytes, Mirror mirror, Facets facets, Map<Long, Replica> before, @Nullable Replica own) {
        Frame frame = new Frame(mirror, facets, before);
        Decoder in = new Decoder(bytes, frame);
        Decoder personal = in.flag() ? in.block() : null;
        if (personal != null && in.flag()) {
            throw new CantripException("It has two personal parts.");
        }
        frame.readShared(in);
        in.finish();
        frame.own = own == null || frame.destroyed.contains(own.entity()) ? null : own;
        if (personal != null) {
            frame.readPersonal(personal);
            personal.finish();
        }
        return frame;
    }

    @Override
    public Entity withId(long id) {
        Entity entity = spawned.get(id);
        return entity != null ? entity : replica(id).entity();
    }

    @Override
    public Entity gone(String name) {
        return mirror.prepare(name, 0);
    }

    private Replica replica(long id) {
        Replica replica = changed.getOrDefault(id, whole ? null : before.get(id));
        if (replica == null) {
            throw new CantripException("No entity has the id " + id + ".");
        }
        return replica;
    }

    private void readShared(Decoder in) {
        whole = in.flag();
        time = in.whole(Flicks.LONGEST);
        frameRate = Mirror.checkFrameRate(in.number());
        destroyed.addAll(in.list(() -> replica(in.id()).entity()));
        if (whole) {
            before.values().forEach(replica -> destroyed.add(replica.entity()));
        }
        readSpawned(in);
        for (int left = in.integer(Integer.MAX_VALUE); left > 0; left--) {
            long id = in.id();
            changed.put(id, readChanges(replica(id), Replicate.ALL, in));
        }
        if (in.flag()) {
            Map<String, Optional<Entity>> all = new LinkedHashMap<>();
            in.list(() -> Map.entry(Names.check("a player", in.text()), Optional.ofNullable(in.entityOrNull())))
                    .forEach(each -> all.put(each.getKey(), each.getValue()));
            players = all;
        }
        cues = in.list(
                () -> new CueEvent(in.entity(), registry.tags().get(in.text()), in.choice(CueEvent.Change.values())));
    }

    private void readSpawned(Decoder in) {
        World world = mirror.world();
        Set<String> names = new HashSet<>();
        int room = world.game().limits().entities() - before.size() + destroyed.size();
        for (int left = in.integer(Math.max(0, room)); left > 0; left--) {
            long id = in.id();
            Entity entity = mirror.prepare(in.text(), id);
            if (id == 0
                    || (!whole && before.containsKey(id))
                    || spawned.put(id, entity) != null
                    || !names.add(entity.name())
                    || world.entity(entity.name())
                            .filter(other -> !destroyed.contains(other))
                            .isPresent()) {
                throw new CantripException(
                        "It spawns " + Names.quote(entity.name()) + " with another entity's name or id.");
            }
            changed.put(id, Replica.blank(entity));
        }
    }

    private Replica readChanges(Replica was, Replicate audience, Decoder in) {
        int mask = in.integer(Facets.bit(audience == Replicate.ALL ? facets.all.size() : Facets.KEPT) - 1);
        Replica now = new Replica(
                was.entity(),
                (mask & Facets.VALUES) == 0
                        ? was.values()
                        : in.block(block -> was.values().read(block, registry, audience)),
                (mask & Facets.bit(0)) == 0 ? was.tags() : in.block(facets.tags::read),
                (mask & Facets.bit(1)) == 0 ? was.effects() : in.block(facets.effects::read),
                (mask & Facets.bit(2)) == 0 ? was.abilities() : in.block(facets.abilities::read));
        for (int i = Facets.KEPT; i < facets.all.size(); i++) {
            if ((mask & Facets.bit(i)) != 0) {
                shows.get(i).add(readFacet(facets.all.get(i), was.entity(), in));
            }
        }
        return now;
    }

    private <T> Runnable readFacet(Facet<T> facet, Entity entity, Decoder in) {
        T state = in.block(facet::read);
        return () -> facet.show(entity, state, mirror);
    }

    private void readPersonal(Decoder in) {
        long id = in.id();
        Entity entity = id == 0 ? null : withId(id);
        if (entity != null && destroyed.contains(entity)) {
            throw new CantripException("It gives the player an entity that it destroys.");
        }
        own = entity == null ? null : own != null && own.entity().equals(entity) ? own : Replica.blank(entity);
        if (in.flag()) {
            if (own == null || in.id() != id) {
                throw new CantripException("Its personal part is about another entity than the player's.");
            }
            own = readChanges(own, Replicate.OWNER, in);
        }
        Decoder keys = in.block();
        input = keys.hasMore() ? RemoteInput.read(keys, registry) : null;
        answers = in.list(() -> readAnswer(in));
        abilityEvents = in.list(() -> {
            if (entity == null) {
                throw new CantripException("It has an ability's event for no entity.");
            }
            return new AbilityEvent(
                    entity,
                    registry.get(Ability.KIND, in.text()).name(),
                    in.choice(AbilityEvent.Change.values()),
                    Protocol.readReasons(in));
        });
    }

    private static Answer readAnswer(Decoder in) {
        long request = in.id();
        boolean ok = in.flag();
        int firstCue = in.integer(Integer.MAX_VALUE / 2);
        int count = in.integer(Integer.MAX_VALUE / 2);
        List<Reason> reasons = Protocol.readReasons(in);
        return new Answer(request, ok ? Outcome.OK : Outcome.refused(reasons), firstCue, count);
    }
}
