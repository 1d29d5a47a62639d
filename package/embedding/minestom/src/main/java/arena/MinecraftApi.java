package arena;

import dev.cantrip.feature.Declarations;
import dev.cantrip.feature.value.Types;
import dev.cantrip.feature.value.WorldTypes;
import dev.cantrip.runtime.HostApi;
import net.kyori.adventure.text.Component;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.entity.Player;

/** What scripts import from {@code 'host'}. In a test no entity has a host object, so these do nothing. */
public final class MinecraftApi implements HostApi {
    @Override
    public void declare(Declarations game) {
        game.exports()
                .action("tell", "Sends a player a line of chat.", "tell(hero, 'Ouch')")
                .param("player", WorldTypes.ENTITY)
                .param("text", Types.TEXT)
                .does((world, entity, text) ->
                        entity.hostObject(Player.class).ifPresent(player -> player.sendMessage(Component.text(text))));
        game.exports()
                .action("showHealth", "Sets the health that clients see. At 0 the entity dies.", "showHealth(zombie, 12)")
                .param("entity", WorldTypes.ENTITY)
                .param("health", Types.NUMBER)
                .does((world, entity, health) ->
                        entity.hostObject(LivingEntity.class).ifPresent(body -> body.setHealth(health.floatValue())));
    }
}
