package arena;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.block.Block;
import net.minestom.server.timer.TaskSchedule;

/** A flat world with one zombie. Usage: {@code java -jar target/server.jar [PORT [ADDRESS]]}. */
public final class Main {
    public static void main(String[] args) throws UnknownHostException {
        int port = args.length > 0 ? Integer.parseInt(args[0]) : 25565;
        InetAddress address = args.length > 1 ? InetAddress.getByName(args[1]) : InetAddress.getLoopbackAddress();
        // Offline, anybody can claim to be any player, so only loopback goes without Mojang's check.
        var server = MinecraftServer.init(address.isLoopbackAddress() ? new Auth.Offline() : new Auth.Online());
        var combat = new Combat();

        var field = MinecraftServer.getInstanceManager().createInstanceContainer();
        field.setChunkSupplier(LightingChunk::new);
        field.setGenerator(unit -> unit.modifier().fillHeight(0, 40, Block.GRASS_BLOCK));
        var zombie = new LivingEntity(EntityType.ZOMBIE);
        zombie.setInstance(field, new Pos(0.5, 40, 2.5, 180, 0)).join();
        combat.addMob(zombie);

        var connections = MinecraftServer.getConnectionManager();
        MinecraftServer.getGlobalEventHandler()
                .addListener(AsyncPlayerConfigurationEvent.class, event -> {
                    if (connections.getOnlinePlayerByUuid(event.getPlayer().getUuid()) != null) {
                        event.getPlayer().kick("You are here already.");
                    }
                    event.setSpawningInstance(field);
                    event.getPlayer().setRespawnPoint(new Pos(0.5, 40, 0.5));
                })
                .addListener(PlayerSpawnEvent.class, event -> combat.join(event.getPlayer()))
                .addListener(PlayerDisconnectEvent.class, event -> combat.leave(event.getPlayer()))
                .addListener(EntityAttackEvent.class, combat::attack);
        var scheduler = MinecraftServer.getSchedulerManager();
        scheduler.scheduleTask(combat::tick, TaskSchedule.nextTick(), TaskSchedule.nextTick());
        scheduler.buildShutdownTask(() -> connections.getOnlinePlayers().forEach(combat::leave));

        server.start(new InetSocketAddress(address, port));
        System.out.println("Listening on " + address.getHostAddress() + ":" + MinecraftServer.getServer().getPort());
    }
}
