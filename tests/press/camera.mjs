// Takes pictures of a bot's run in the built site. The page's `ace` flies a seed just as ramjet-sim's does.

import { openGame } from "../browser/harness.mjs";

/** Long enough for the camera to settle after a skip, and for the captions that it left to go. */
const LIVE_TICKS = 420;

/** Opens a run, and plays it up to a tick. */
export async function goTo({ seed, tick }, options) {
  const game = await openGame(null, { query: `mode=expedition&seed=${seed}&bot=ace`, ...options });
  await game.advance(Math.max(0, tick - LIVE_TICKS - (await game.state()).tick));
  await game.page.evaluate(async (last) => {
    while (ramjet.state().tick < last - 1) await window.probe.frames(1);
  }, tick);
  return game;
}

/** Lets so many frames pass and paints only the last, since painting is nearly all of the cost. Returns a JPEG. */
export async function snap(game, frames = 1) {
  const url = await game.page.evaluate(async (count) => {
    await window.probe.frames(count - 1);
    window.probe.paint = true;
    await window.probe.frames(1);
    window.probe.paint = false;
    return window.glcanvas.toDataURL("image/jpeg", 0.97);
  }, frames);
  return Buffer.from(url.split(",")[1], "base64");
}
