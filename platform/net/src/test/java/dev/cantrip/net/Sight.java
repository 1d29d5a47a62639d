package dev.cantrip.net;

import dev.cantrip.ability.Abilities;
import dev.cantrip.attribute.Attribute;
import dev.cantrip.effect.Effects;
import dev.cantrip.input.Input;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Physics;
import dev.cantrip.state.Machines;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Player;
import dev.cantrip.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** What one player should be able to read of a world, through the ordinary API alone. It knows nothing of the protocol. */
final class Sight {
    private static final Set<String> OWNERS = Set.of("Mana", "Gold", "Fuel");
    private static final Set<String> NOBODYS = Set.of("Luck", "Damage");

    private Sight() {}

    /** Of the server's world, this leaves out what the player may not see. Of a mirror, it leaves out nothing. */
    static List<String> of(World world, String player, boolean allEffects, boolean timers) {
        Entity own = world.players().named(player).flatMap(Player::entity).orElse(null);
        List<String> lines = new ArrayList<>();
        world.players().all().forEach(each -> lines.add(each + " has " + each.entity()));
        world.players()
                .named(player)
                .ifPresent(me -> lines.add("contexts " + Input.of(me).contexts().active()));
        lines.add("bodies " + Physics.of(world).bodies() + (timers ? " at " + world.time() : ""));
        for (Entity entity : world.entities()) {
            boolean owned = entity.equals(own);
            lines.add(entity + " " + entity.sets() + values(entity, owned) + tags(entity) + entity.links());
            Machines machines = Machines.of(entity);
            machines.names()
                    .forEach(name -> lines.add(machines.state(name)
                            + machines.isIn(name, "Alert")
                            + (timers ? machines.elapsed(name, machines.state(name)) : "")));
            Body.find(entity)
                    .ifPresent(body -> lines.add(body.pose() + " " + body.velocity() + body.isAsleep() + body.bounds()
                            + body.holder() + body.containers() + body.options().shapes()));
            Container.find(entity)
                    .ifPresent(bin -> lines.add(bin.contents() + " " + bin.count("Coin")
                            + bin.options().accepted()));
            Hand.of(entity)
                    .holding()
                    .ifPresent(
                            held -> lines.add("holds " + held + Hand.of(entity).target()));
            if (owned || allEffects || !world.isAuthority()) {
                personal(entity, timers, lines);
            }
        }
        return lines;
    }

    private static String values(Entity entity, boolean owned) {
        StringBuilder text = new StringBuilder();
        for (Attribute attribute : entity.attributeNames()) {
            String name = attribute.shortName();
            boolean hidden = NOBODYS.contains(name) || (!owned && OWNERS.contains(name));
            if (!hidden || !entity.world().isAuthority()) {
                text.append(" " + attribute + " " + entity.base(attribute) + "/" + entity.get(attribute));
            }
        }
        return text.toString();
    }

    private static List<String> tags(Entity entity) {
        return entity.tagCounts().all().stream()
                .map(tag -> tag + "×" + entity.count(tag.name()))
                .toList();
    }

    private static void personal(Entity entity, boolean timers, List<String> lines) {
        Effects.of(entity)
                .active()
                .forEach(active -> lines.add(
                        active + " from " + active.source() + active.source().exists() + active.stacks()
                                + active.inhibited() + active.level() + (timers ? " " + active.remaining() : "")));
        Abilities abilities = Abilities.of(entity);
        abilities
                .granted()
                .forEach(name -> lines.add(name
                        + abilities.level(name)
                        + (timers ? " " + abilities.cooldown(name) + " " + abilities.charges(name) : "")));
        abilities.running().forEach(run -> lines.add(run + " on " + run.target() + (timers ? run.remaining() : "")));
    }
}
