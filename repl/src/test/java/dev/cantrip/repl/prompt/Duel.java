package dev.cantrip.repl.prompt;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A project with round numbers. A Strike takes Attack less Armor, and a Burn 3 a second for each stack. */
final class Duel {
    private static final String SCRIPT = """
            import { ability, attributeSet, effect, execution, spawn, tags } from 'cantrip';

            tags('State.Burning', 'State.Stunned');
            attributeSet('Stats', {
              Health: { base: 100, min: 0, max: 'MaxHealth' }, MaxHealth: 100, Mana: 20, Attack: 30, Armor: 10,
            });
            execution('damage', ({ source, target, out }) => {
              out.subtract('Health', source.Attack - target.Armor);
            });
            effect('Strike', { executions: ['damage'] });
            effect('Burn', {
              duration: 4, period: 1, grants: ['State.Burning'], stacking: { limit: 3 },
              modifiers: [{ attribute: 'Health', subtract: 3 }],
            });
            effect('Fortify', { duration: 10, modifiers: [{ attribute: 'Armor', add: 5 }] });
            ability('Zap', { cost: { Mana: 15 }, cooldown: 6, requires: { none: ['State.Stunned'] } });

            export default function () {
              spawn('hero', { sets: ['Stats'], abilities: ['Zap'] });
              spawn('goblin', { sets: ['Stats'] });
            }
            """;

    final Path folder;

    Duel(Path parent) throws IOException {
        folder = Files.createDirectories(parent.resolve("duel"));
        Files.writeString(folder.resolve("main.js"), SCRIPT);
    }

    /** Saves the original script with one piece replaced. */
    void edit(String piece, String replacement) {
        try {
            Files.writeString(folder.resolve("main.js"), SCRIPT.replace(piece, replacement));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
