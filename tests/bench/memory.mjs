// A long sitting in one page, and the memory that it takes.

import { openGame } from "../browser/harness.mjs";

const TICKS_PER_MINUTE = 3600;
/** A frame is drawn between each stretch of this many ticks, so that art and sound are made too. */
const STRETCH_TICKS = 600;
const RESTARTS = 50;

async function memory(game) {
  await game.devTools("HeapProfiler.collectGarbage");
  const { usedSize: script } = await game.devTools("Runtime.getHeapUsage");
  const { wasm, gpuObjects } = await game.page.evaluate(() => ({
    wasm: window.probe.memory.buffer.byteLength,
    gpuObjects: window.probe.gpuObjects,
  }));
  return { wasm, script, total: wasm + script, gpuObjects };
}

/** Lets the bot fly, starting again whenever a run ends. */
async function fly(game, minutes) {
  for (let flown = 0; flown < minutes * TICKS_PER_MINUTE; ) {
    const { tick, outcome } = await game.waitForScreen("play");
    if (outcome === "unfinished") flown += (await game.advance(STRETCH_TICKS)) - tick;
    else await game.press("retry");
    await game.frames(1);
  }
}

async function restart(game) {
  await game.advance(STRETCH_TICKS);
  await game.key("KeyP");
  await game.press("restart");
  await game.waitFor((state) => !state.paused);
}

/** Memory in bytes after 15 minutes (a whole run), after 30, and after the restarts that follow. */
export async function measureSitting(t) {
  const game = await openGame(t, { query: "mode=expedition&seed=1&bot=ace" });
  await fly(game, 15);
  const settled = await memory(game);
  await fly(game, 15);
  const played = await memory(game);
  for (let count = 0; count < RESTARTS; count++) await restart(game);
  const restarted = await memory(game);
  await game.close();
  return { settled, played, restarted };
}
