package dev.cantrip.bullet;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.data.Saves;
import dev.cantrip.error.CantripException;
import dev.cantrip.physics.Body;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Container;
import dev.cantrip.physics.Hand;
import dev.cantrip.physics.Motion;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.Shape;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Reload;
import dev.cantrip.world.Snapshot;
import dev.cantrip.world.Source;
import dev.cantrip.world.Vec3;
import dev.cantrip.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateTest extends Yard {
    @TempDir
    Path folder;

    /** A bin in mid-carry with a pile rattling in it, something asleep, something gliding and something lost. */
    private static Yard busy(Yard yard) {
        yard.floor();
        yard.item(
                "sleeper",
                BodyOptions.of(Shape.capsule(0.1, 0.3)).at(-3, 0.05, 0).rotation(at(0, 0, 90)));
        yard.item("lost", BodyOptions.of(Shape.sphere(1)).at(0, -99_999, 0));
        yard.item(
                "lift",
                BodyOptions.of(CUBE).at(0, 9, 9).motion(Motion.KINEMATIC).velocity(at(0.1, 0, 0)));
        yard.world.advance(3);
        Container bin = yard.bin("bin", 0);
        for (int i = 0; i < 8; i++) {
            yard.item(
                    "item" + i,
                    BodyOptions.of(CUBE).at(0.02 * i, 0.5 + 0.2 * i, 0).rotation(at(20 * i, 0, 10)));
        }
        Hand hand = Hand.of(yard.world.spawn("hero"));
        hand.grab(bin.entity());
        hand.moveTo(at(0, 2, 0), at(0, 30, 20));
        yard.world.advance(0.7);
        return yard;
    }

    private static String future(World world) {
        world.advance(1.5);
        return world.hash();
    }

    @Test
    void aRestoreIsExactAndSilentAndTwoRunAlike() {
        busy(this);
        Snapshot snapshot = world.snapshot();
        String then = world.hash();
        world.entity("item3").orElseThrow().destroy();
        world.entity("bin").orElseThrow().destroy();
        Entity later = item("later", 9, 1, 0).entity();
        heard.clear();

        world.restore(snapshot);
        assertThat(world.hash()).isEqualTo(then);
        assertThat(heard).isEmpty();
        assertThat(Physics.of(world).raycast(at(9, 2, 0), at(9, 0.5, 0))).isEmpty();
        assertThatThrownBy(() -> Body.of(later).teleport(Vec3.ZERO)).hasMessageContaining("destroyed");
        String first = future(world);
        world.restore(snapshot);

        assertThat(future(world)).isEqualTo(first).isNotEqualTo(then);
        assertThat(Body.of(world.entity("sleeper").orElseThrow()).isAsleep()).isTrue();
    }

    @Test
    void aBodyInFreeFlightGoesOnFromARestoreAsIfUninterrupted() {
        item("stone", BodyOptions.of(CUBE).velocity(at(1, 5, 2)).rotation(at(10, 20, 30)));
        world.advance(0.5);
        Snapshot snapshot = world.snapshot();
        String uninterrupted = future(world);
        world.restore(snapshot);

        assertThat(future(world)).isEqualTo(uninterrupted);
    }

    @Test
    void aSaveRunsOnInAnotherGameAsARestoreDoes() {
        busy(this);
        Saves.write(world, folder.resolve("save.json"));
        var other = new Yard();
        Saves.read(other.world, folder.resolve("save.json"));
        assertThat(other.world.hash()).isEqualTo(world.hash());
        world.restore(world.snapshot());

        assertThat(future(other.world)).isEqualTo(future(world));
    }

    @Test
    void aChangeThatWasDueWhenTheSnapshotWasTakenStillComes() {
        floor();
        Container bin = bin("bin", 0);
        Entity coin = item("coin", 0, 0.2, 0).entity();
        world.advance(4);
        coin.removeTag(SAMPLE);
        world.restore(world.snapshot());
        assertThat(bin.count()).isOne();

        world.advance(0.1);

        assertThat(heard).containsExactly("bin +coin", "bin -coin");
    }

    @Test
    void aReloadLeavesThePhysicsRunningUndisturbed() {
        Yard untouched = busy(new Yard());
        busy(this);

        game.load(rules().tags("Brand.New"));

        assertThat(future(world)).isEqualTo(future(untouched.world));
        assertThat(heard).isEqualTo(untouched.heard);
    }

    @Test
    void aReloadThatTakesAwayAnAcceptedTagEmptiesTheContainer() {
        floor();
        Container bin = bin("bin", 0);
        item("coin", 0, 0.2, 0);
        world.advance(4);

        Reload reload = game.load(Source.named("yard").tags("Junk").retired("tag", "Content"));
        world.advance(0.1);

        assertThat(reload.ended()).contains("tag 'Content' on bin");
        assertThat(bin.options().accepted()).isEmpty();
        assertThat(heard).containsExactly("bin +coin", "bin -coin");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            "mass":\\s*5[.0]*            | "mass": 0              | mass must be from
            "position":\\s*\\[[^,]*      | "position": [1e30      | position must be from
            "velocity":\\s*\\[[^,]*      | "velocity": [1e30      | speed must be from
            "spin":\\s*\\[[^,]*          | "spin": [1e30          | spin must be from
            "axes":\\s*\\[[^,]*          | "axes": [7             | right-handed axes
            "box":\\s*\\[[^,]*,          | "box": [               | list of 3 numbers
            "sleep":\\s*"asleep"         | "sleep": "aslep"       | Did you mean 'asleep'?
            "friction"                   | "frction"              | Did you mean 'friction'?
            "holding":\\s*\\d+           | "holding": 1           | cannot hold 'floor'
            "item":\\s*\\d+              | "item": 99             | no entity has that id
            "item":\\s*\\d+              | "item": 5              | cannot contain 'bin'
            """)
    void anEditedSaveIsRefusedAndThePhysicsRunsOnUndisturbed(String pattern, String edit, String message)
            throws IOException {
        Yard untouched = busy(new Yard());
        busy(this);
        Path save = folder.resolve("save.json");
        Saves.write(world, save);
        Files.writeString(save, Files.readString(save).replaceFirst(pattern, edit));

        assertThatThrownBy(() -> Saves.read(world, save))
                .isInstanceOf(CantripException.class)
                .hasMessageContaining(message);
        assertThat(future(world)).isEqualTo(future(untouched.world));
    }

    @Test
    void aResetLeavesNoBodyAndNoFrame() {
        busy(this);
        world.reset();

        assertThat(Physics.of(world).bodies()).isEmpty();
        assertThat(Physics.of(world).raycast(at(0, 9, 0), at(0, -9, 0))).isEmpty();
        assertThat(world.scheduler().isIdle()).isTrue();
    }
}
