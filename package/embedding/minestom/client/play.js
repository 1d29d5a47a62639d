// Starts the server, plays on it with a real Minecraft client, and fails unless the rules do what they say.
// It edits the rules and stores players, so run it in a copy of the server's folder: node client/play.js JAVA
import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import mineflayer from 'mineflayer';

const signal = AbortSignal.timeout(300_000);

/** Gives a function that waits for the next such event whose text matches. */
function reader(emitter, event) {
  const lines = on(emitter, event, { signal, close: ['close', 'end'] });
  return async (pattern) => {
    for (let next = await lines.next(); !next.done; next = await lines.next()) {
      console.log(next.value[0]);
      const match = pattern.exec(next.value[0]);
      if (match) return match;
    }
    assert.fail(`It ended before ${pattern}.`);
  };
}

async function until(condition) {
  while (!condition()) await sleep(20, undefined, { signal });
}

async function startServer() {
  const options = [
    '-XX:TieredStopAtLevel=1',
    '--sun-misc-unsafe-memory-access=allow',
    '-Dminestom.chunk-view-distance=2',
  ];
  const java = spawn(process.argv[2], [...options, '-jar', 'target/server.jar', '0'], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => java.kill());
  const prints = reader(createInterface(java.stdout), 'line');
  const [, port] = await prints(/^Listening on 127\.0\.0\.1:(\d+)$/);
  return { port: Number(port), prints, stop: () => java.kill() && once(java, 'exit') };
}

function connect({ port }, username) {
  const server = { host: '127.0.0.1', port, version: '1.21.11' };
  // A server that stops resets its connections. Any other error shows as something that is not heard.
  return mineflayer.createBot({ ...server, username, auth: 'offline', logErrors: false }).on('error', () => {});
}

async function join(server, username, greeting) {
  const bot = connect(server, username);
  const hears = reader(bot, 'messagestr');
  await hears(greeting);
  const zombie = () => bot.nearestEntity((entity) => entity.name === 'zombie');
  await until(zombie);
  const health = bot.registry.entitiesByName.zombie.metadataKeys.indexOf('health');
  return {
    hears,
    async hit(damage, left) {
      bot.attack(zombie());
      assert.equal(Number((await hears(/^You hit for (\d+)/))[1]), damage);
      await until(() => zombie().metadata[health] === left);
    },
    async quit() {
      bot.quit();
      await once(bot, 'end');
    },
  };
}

const stored = () =>
  (existsSync('players') ? readdirSync('players') : []).filter((file) => /^[-0-9a-f]{36}\.json$/.test(file));
const edit = (from, to) => writeFileSync('rules/main.js', readFileSync('rules/main.js', 'utf8').replace(from, to));

let server = await startServer();
let ann = await join(server, 'ann', /no buffs/);
await ann.hit(4, 16);

edit('FIST = 4', 'FIST = ');
await server.prints(/^The old rules run on/);
await ann.hit(4, 12);
edit('FIST = ', 'FIST = 9');
await server.prints(/^Reloaded/);
await ann.hit(9, 3);
await ann.hit(9, 20);
await ann.hears(/Fury/);

await ann.quit();
await until(() => stored().length === 1);
ann = await join(server, 'ann', /You have Fury for \d+ s/);
await ann.hit(9 + 3, 8);

// A second login as a player who is here is turned away, and the first plays on.
assert.match(JSON.stringify(await once(connect(server, 'ann'), 'kicked', { signal })), /here already/);
await ann.hit(9 + 3, 20);

// Stopping stores those who are still here, whatever they call themselves.
await join(server, '../outside', /no buffs/);
await server.stop();
assert.equal(stored().length, 2);
assert.deepEqual(
  readdirSync('.').filter((file) => file.includes('outside')),
  [],
);

server = await startServer();
ann = await join(server, 'ann', /You have Fury/);
await ann.hit(9 + 3, 8);
await server.stop();
process.exit();
