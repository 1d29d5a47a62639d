package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.gamedata.GameData;
import dev.cantrip.place.Places;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Game;
import dev.cantrip.world.Source;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedGameDataTest {
    private final Game game = Game.with(Source.named("none"));
    private final World world = game.world();

    @TempDir
    Path folder;

    @Test
    void dataAndPositionsComeThroughAFile() {
        Object deep = GameData.NULL;
        for (int level = 0; level < 32; level++) {
            deep = List.of(deep);
        }
        List<Object> odd = Arrays.asList(null, 3.0, 1e300, "\ud800\n", Map.of("$", "null"), Map.of(), List.of());
        Entity hero = world.spawn("hero", Places.at(1, 0.1, -3), GameData.with(Map.of("$", odd, "deep", deep)));
        GameData.of(world).set("leader", hero);
        String hash = world.hash();
        Saves.write(world, folder.resolve("save.json"));
        world.reset();
        Saves.read(world, folder.resolve("save.json"));

        Entity loaded = GameData.of(world).entity("leader").orElseThrow();
        assertThat(world.hash()).isEqualTo(hash);
        assertThat(GameData.of(loaded).get("$")).isEqualTo(odd);
        assertThat(GameData.of(loaded).get("deep")).isEqualTo(deep);
        assertThat(Places.position(loaded)).contains(new Vec3(1, 0.1, -3));
    }

    @Test
    void anEditedSaveIsChecked() throws IOException {
        GameData.of(world.spawn("hero")).set("pet", GameData.NULL);
        Path file = folder.resolve("save.json");
        Saves.write(world, file);
        String text = Files.readString(file);
        for (String edit : List.of("0", "\"nothing\"", "[]")) {
            Files.writeString(file, text.replace("\"null\"", edit));
            assertThatThrownBy(() -> Saves.read(world, file)).hasMessageContainingAll("entity 'hero'", "'$' must be");
        }
    }
}
