// Catching a part, with real input events.

import assert from "node:assert/strict";
import { test } from "node:test";

import { handOf } from "./hands.mjs";
import { openGame, PHONE } from "./harness.mjs";

const MOST_SEEDS = 5;

const isMarkGreen = ({ r, g, b }) => g > 230 && r > 90 && r < 150 && b > 140 && b < 190;

/** The heading of the nearest loose part, led by the ship's own speed, or of the ship's course. */
function toThePart({ ship, expedition }) {
  const [x, y] = expedition.nearestPart ?? [ship.x, ship.y];
  return (Math.atan2(x - ship.x + ship.vx * 0.2, ship.y - y - ship.vy * 0.2) * 180) / Math.PI;
}

/** Lets the bot fly one seed after another, and stops once it has rammed a part off. */
async function findLoosePart(game) {
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    if (seed > 1) await game.reload(`mode=expedition&seed=${seed}`);
    const state = await game.page.evaluate(() => {
      const isWaiting = ({ tick, outcome, expedition }) =>
        outcome === "unfinished" && tick < 9000 && (!expedition.nearestPart || expedition.question);
      while (isWaiting(ramjet.state())) ramjet.advance(10, "ace");
      return ramjet.state();
    });
    if (state.outcome === "unfinished" && state.expedition.nearestPart) return state;
  }
  assert.fail("no ram has broken a part off");
}

test("a thumb steers at a marked part, and it bolts on with no menu", async (t) => {
  const game = await openGame(t, { query: "mode=expedition&seed=1", device: "touch", size: PHONE });
  const before = await findLoosePart(game);
  assert.ok((await game.countPixels(isMarkGreen)) > 0, "it is marked");
  const isOver = ({ ship, expedition }) => ship.parts > before.ship.parts || !expedition.nearestPart;
  const after = await handOf(game).flyUntil(isOver, toThePart);
  assert.deepEqual([after.ship.parts > before.ship.parts, after.screen], [true, "play"]);
});
