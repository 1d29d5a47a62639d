package dev.cantrip.data;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.cantrip.world.AttributeSet;
import dev.cantrip.world.Game;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportFileTest {
    @Test
    void anExportReplacesOnlyAnExport(@TempDir Path folder) {
        var purse = AttributeSet.named("Purse").with("Gold", 0).build();
        Path file = folder.resolve("players/ann.json");
        Path save = folder.resolve("world.json");
        try (var game = Game.with(purse)) {
            var ann = game.world().spawn("ann", purse);
            Saves.write(ann.export(), file);
            ann.setBase("Gold", 42);
            Saves.write(ann.export(), file);
            Saves.write(game.world(), save);

            assertThatThrownBy(() -> Saves.write(ann.export(), save)).hasMessageContaining("world.json");
            assertThatThrownBy(() -> Saves.readExport(folder.resolve("bob.json")))
                    .hasMessageContaining("bob.json");
            ann.destroy();
            assertThat(game.world().importEntity(Saves.readExport(file)).get("Gold"))
                    .isEqualTo(42);
        }
    }
}
