// The signs to a map's goals, followed with real input events.

import assert from "node:assert/strict";
import { test } from "node:test";

import { degreesApart, handOf } from "./hands.mjs";
import { openGame } from "./harness.mjs";

const query = "mode=expedition&seed=1";
const isSignGold = ({ r, g, b }) => r > 220 && g > 170 && b < 140;

function bearing([x, y], to) {
  return ((Math.atan2(to.x - x, y - to.y) * 180) / Math.PI + 360) % 360;
}

test("on a small phone three signs stand apart, and the first goal's stands on its bearing", async (t) => {
  const game = await openGame(t, { query, device: "touch", size: [360, 640] });
  const { ship, expedition } = await game.waitFor((state) => state.expedition.arrows.length === 3);
  const { arrows, places } = expedition;
  for (const [index, arrow] of arrows.entries()) {
    assert.ok(arrows.slice(0, index).every(({ x, y }) => Math.hypot(x - arrow.x, y - arrow.y) > 40));
  }
  const sign = arrows.find(({ name }) => name === places[0].id.toUpperCase());
  assert.ok(degreesApart(bearing([180, 320], sign), bearing([ship.x, ship.y], places[0])) < 20);
  await game.frames(20);
  assert.ok((await game.countPixels((dot) => isSignGold(dot) && Math.hypot(dot.x - sign.x, dot.y - sign.y) < 30)) > 50);
});

test("where the goals lie one way, the one ahead has its words and a sign beside it goes without", async (t) => {
  const game = await openGame(t, { query: "mode=expedition&seed=5&bot=ace", device: "touch", size: [390, 780] });
  await game.advance(300);
  await game.frames(10, 50);
  const { arrows, places } = (await game.state()).expedition;
  const topRow = arrows.filter(({ y }) => y < 110);
  assert.ok(topRow.length > 1);
  assert.deepEqual(topRow.filter(({ words }) => words).map(({ name }) => name), [places[0].id.toUpperCase()]);
});

test("a mouse flies to the first goal and does it, and the career notes that the hints that were due were shown", async (t) => {
  const game = await openGame(t, { query });
  const toGoal = ({ ship, expedition }) => (expedition.slamWindow ? null : bearing([ship.x, ship.y], expedition.places[0]));
  const { expedition } = await handOf(game).flyUntil((state) => state.expedition.goals === 1, toGoal, 12);
  assert.ok(expedition.places[0].done);
  const career = await game.frame.evaluate(() => JSON.parse(localStorage.getItem("ramjet.career")));
  assert.ok(career.data.learnt.includes(`place:${expedition.places[0].id}`));
  assert.ok(career.data.learnt.includes("tip:mach"));
  assert.ok(!career.data.learnt.includes("tip:storm"), "the storm is explained before it matters");
});
