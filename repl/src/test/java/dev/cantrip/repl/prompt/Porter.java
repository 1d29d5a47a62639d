package dev.cantrip.repl.prompt;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A project with a player, two contexts and a machine. In the lift, W is a button and no longer walks. */
final class Porter {
    private static final String SCRIPT = """
            import { addPlayer, attributeSet, guard, inputAction, inputContext, machine, spawn, tags } from 'cantrip';

            tags('Input.Rest', 'Input.Ring');
            attributeSet('Body', { Stamina: 10, Rings: 0 });
            inputAction('Walk', { type: 'axis1d' });
            inputAction('Ring', { send: 'Input.Ring' });
            inputAction('Rest', { send: 'Input.Rest', triggers: [{ hold: 0.5, once: true }] });
            inputContext('Lobby', [{ key: 'W', action: 'Walk' }, { key: 'E', action: 'Ring' }, { key: 'R', action: 'Rest', name: 'rest' }]);
            inputContext('Lift', [{ key: 'W', action: 'Ring' }]);
            guard('tired', ({ self }) => self.Stamina < 5);
            machine('Shift', {
              on: { 'Input.Ring': { action({ self }) { self.base.Rings += 1; } } },
              states: {
                Working: { states: { Standing: {} }, on: { 'Input.Rest': { to: 'Resting', guard: 'tired' } } },
                Resting: { after: { delay: 600, to: 'Working' } },
              },
            });

            export default function () {
              const player = addPlayer('you');
              player.possess(spawn('porter', { sets: ['Body'], machines: ['Shift'] }));
              player.contexts.push('Lobby');
            }
            """;

    final Path folder;

    Porter(Path parent) throws IOException {
        folder = Files.createDirectories(parent.resolve("hotel"));
        edit("", "");
    }

    /** Saves the original script with one piece replaced. */
    void edit(String piece, String replacement) throws IOException {
        Files.writeString(folder.resolve("main.js"), SCRIPT.replace(piece, replacement));
    }
}
