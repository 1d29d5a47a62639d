package dev.cantrip.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.gamedata.GameData;
import dev.cantrip.physics.BodyOptions;
import dev.cantrip.physics.Physics;
import dev.cantrip.physics.Shape;
import dev.cantrip.place.Places;
import dev.cantrip.place.Query;
import dev.cantrip.world.Entity;
import dev.cantrip.world.Vec3;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class DataAndPlacesTest {
    private final Table table = new Table();
    private final Entity chest = table.world.spawn("chest", Places.at(1, 2, 3), GameData.with(Map.of("code", 7)));
    private final Table.Visitor ann = table.join("ann");

    private List<String> nearOrigin() {
        return Places.of(ann.world).query(Query.all().near(Vec3.ZERO)).stream()
                .map(Entity::name)
                .toList();
    }

    @Test
    void aClientSeesPositionsAndCanQueryThem() {
        Entity seen = ann.entity("chest");
        assertThat(Places.position(seen)).contains(new Vec3(1, 2, 3));
        assertThat(nearOrigin()).containsExactly("chest");

        Places.setPosition(chest, new Vec3(9, 0, 0));
        Places.setPosition(table.entity("ann"), new Vec3(5, 0, 0));
        table.step(1);
        assertThat(nearOrigin()).containsExactly("ann", "chest");

        chest.destroy();
        Places.setPosition(table.entity("ann"), null);
        table.step(1);
        assertThat(nearOrigin()).isEmpty();
        assertThat(Places.position(seen)).contains(new Vec3(9, 0, 0));
        assertThatThrownBy(() -> Places.setPosition(ann.me(), Vec3.ZERO)).hasMessageContaining("Only the server");
    }

    @Test
    void aClientsQueriesFollowBodies() {
        Physics.of(table.world).use(new Glide());
        assertThat(nearOrigin()).containsExactly("chest");
        Entity ball = table.world.spawn("ball", BodyOptions.of(Shape.sphere(1)), Places.at(20, 0, 0));
        table.step(1);
        assertThat(nearOrigin()).containsExactly("chest", "ball");

        Places.setPosition(ball, Vec3.ZERO);
        table.step(1);
        assertThat(nearOrigin()).containsExactly("ball", "chest");
    }

    @Test
    void aClientIsNotSentData() {
        assertThatThrownBy(() -> GameData.of(ann.entity("chest")).get("code"))
                .hasMessage("Clients are not sent data, so only the server can read chest.data.");
        assertThatThrownBy(() -> GameData.of(ann.world).set("round", 1)).hasMessageContaining("Only the server");
    }
}
