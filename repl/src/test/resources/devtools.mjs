// InspectTest's debugger. Its arguments are a port on this machine, the URL of a script, and the name of a plan below.
// Lines and columns are printed from 1, as an editor shows them.
import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import CDP from 'chrome-remote-interface';

const [port, url, plan] = process.argv.slice(2);
const address = { host: '127.0.0.1', port: Number(port) };
const client = await CDP(address);
const { Debugger, Runtime } = client;

const breakAt = (line, condition) =>
  Debugger.setBreakpointByUrl({ url, lineNumber: line - 1, columnNumber: 0, condition });
const where = ({ functionName, location }) =>
  `${functionName} ${location.lineNumber + 1}:${location.columnNumber + 1}`.trim();
const evaluate = async ({ callFrameId }, expression) =>
  (await Debugger.evaluateOnCallFrame({ callFrameId, expression })).result.value;

/** Sends a command that lets the script go on, and gives the frame in which it next stops. */
async function stopAfter(command) {
  const paused = Debugger.paused();
  await command();
  return (await paused).callFrames[0];
}

async function readArmor(condition) {
  await breakAt(8, condition);
  const frame = await stopAfter(Runtime.runIfWaitingForDebugger);
  console.log(where(frame), 'Armor', await evaluate(frame, 'target.Armor'));
}

const plans = {
  armor: () => readArmor(),
  condition: () => readArmor('target.Armor === 10'),
  leave: async () => console.log(where(await stopAfter(Runtime.runIfWaitingForDebugger))),

  async written() {
    await breakAt(4);
    const frame = await stopAfter(Runtime.runIfWaitingForDebugger);
    console.log(where(frame));
    const { scriptId } = frame.location;
    const { scriptSource } = await Debugger.getScriptSource({ scriptId });
    console.log(scriptSource === readFileSync(new URL(url), 'utf8') ? 'as written' : scriptSource);
    const [start, end] = [3, 4].map((lineNumber) => ({ scriptId, lineNumber, columnNumber: 0 }));
    const { locations } = await Debugger.getPossibleBreakpoints({ start, end });
    console.log(`may stop at ${locations.map(({ columnNumber }) => columnNumber + 1)}`);
    const { breakpointId } = await Debugger.setBreakpoint({ location: locations[1] });
    console.log(where(await stopAfter(Debugger.resume)));
    await Debugger.removeBreakpoint({ breakpointId });
    console.log(where(await stopAfter(Debugger.resume)));
  },

  async values() {
    await breakAt(4);
    const { callFrameId } = await stopAfter(Runtime.runIfWaitingForDebugger);
    const read = (expression, throwOnSideEffect) =>
      Debugger.evaluateOnCallFrame({ callFrameId, expression, throwOnSideEffect });
    const { objectId } = (await read('target', true)).result;
    const armor = (await Runtime.getProperties({ objectId })).result.find(({ name }) => name === 'Armor');
    const { result } = await Runtime.callFunctionOn({
      objectId,
      functionDeclaration: 'function invokeGetter(getter) { return Reflect.apply(getter, this, []); }',
      arguments: [{ objectId: armor.get.objectId }],
    });
    console.log('clicked', result.value);
    console.log('typing', await read('damage = 0', true).catch(() => 'refused'));
  },

  async spend() {
    await breakAt(4);
    const frame = await stopAfter(Runtime.runIfWaitingForDebugger);
    const bytes = await evaluate(frame, 'Array(600).fill().reduce((sum) => sum + new Uint8Array(1e6).length, 0)');
    console.log('allocated', bytes / 1e6, 'MB');
  },

  async guards() {
    const page = await new Promise((answered) =>
      get({ ...address, path: '/json/list', headers: { host: 'other.test' } }, answered),
    );
    console.log('other host', page.resume().statusCode);
    console.log('second client', await CDP(address).catch(() => 'refused'));
    await Runtime.runIfWaitingForDebugger();
  },
};

await Runtime.enable();
await Debugger.enable();
await plans[plan]();
await client.close();
