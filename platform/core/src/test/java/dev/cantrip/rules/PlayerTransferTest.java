package dev.cantrip.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cantrip.world.Entity;
import dev.cantrip.world.EntityExport;
import dev.cantrip.world.Player;
import dev.cantrip.world.PlayerEvent;
import dev.cantrip.world.Source;
import dev.cantrip.world.TagEvent;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Rules store a player's entity as the player leaves, and bring it back as the player joins. */
class PlayerTransferTest extends Fixture {
    private final Map<String, EntityExport> stored = new HashMap<>();

    private void keepPlayers() {
        game.on(PlayerEvent.class, event -> {
            Player player = event.player();
            if (event.change() == PlayerEvent.Change.LEFT) {
                Entity entity = player.entity().orElseThrow();
                stored.put(player.name(), entity.export());
                entity.destroy();
            } else if (stored.containsKey(player.name())) {
                player.possess(world.importEntity(stored.get(player.name())));
            }
        });
    }

    private Player ann() {
        Player ann = world.players().add("ann");
        ann.possess(goblin);
        return ann;
    }

    @Test
    void aPlayerComesBackAsTheyLeft() {
        keepPlayers();
        apply(burn(10));
        world.advance(3);
        ann().remove();
        assertThat(world.entities()).containsExactly(hero);

        world.advance(100);
        Entity back = world.players().add("ann").entity().orElseThrow();
        assertThat(back.get(HEALTH)).isEqualTo(97);
        world.advance(100);
        assertThat(back.get(HEALTH)).isEqualTo(90);
    }

    @Test
    void anImportWhoseMigrationFailsIsTakenBack() {
        keepPlayers();
        ann().remove();
        game.load(Source.named("newer").version(2, old -> old.entity().setBase(HEALTH, boom())));

        mistake(() -> world.players().add("ann"), "Migrating goblin", "boom");
        assertThat(world.entities()).containsExactly(hero);
        assertThat(world.players().named("ann").orElseThrow().entity()).isEmpty();
    }

    @Test
    void anEarlierListenersFailureIsStillThrownAndDoesNotSpoilTheImport() {
        stored.put("ann", goblin.export());
        goblin.destroy();
        game.on(PlayerEvent.class, event -> boom());
        keepPlayers();

        mistake(() -> world.players().add("ann"), "boom");
        assertThat(world.players().named("ann").orElseThrow().entity()).isPresent();
    }

    @Test
    void itIsRefusedWhileAnotherCallIsHalfDone() {
        keepPlayers();
        Player ann = ann();
        game.on(TagEvent.class, event -> ann.remove());

        mistake(() -> hero.addTag("Fire"), "Exporting an entity is not possible", "another rule made that player");
        assertThat(goblin.exists()).isTrue();
    }

    @Test
    void whatThePlayersListenerSetsOffMayNotExport() {
        game.on(PlayerEvent.class, event -> hero.addTag("Fire"));
        game.on(TagEvent.class, event -> hero.export());

        mistake(() -> world.players().add("ann"), "Exporting an entity is not possible");
    }
}
