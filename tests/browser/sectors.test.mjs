// The choice of sector, made with real input events.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame } from "./harness.mjs";

/** @param {object} data */
const stored = (data) => JSON.stringify({ version: 1, data });

test("on a small phone a thumb picks the second sector at a stop, and sets out for it", async (t) => {
  const run = { seed: "1", setup: { pack: "rules-2", resume: { stage: "route", level: 9 } } };
  const game = await openGame(t, { device: "touch", size: [360, 640], storage: { "ramjet.suspended": stored({ run }) } });
  await game.press("continue");
  const { buttons } = await game.waitFor((state) => state.buttons.some(({ id }) => id === "resume" || id === "sector-1"));
  if (buttons.some(({ id }) => id === "resume")) await game.press("resume");
  await game.press("sector-1");
  await game.press("route-2");
  const { expedition } = await game.waitFor((state) => state.expedition.sector === 1);
  assert.equal(expedition.sectorId, "jetstream");
});

test("a player who has beaten a boss starts where they click", async (t) => {
  const game = await openGame(t, { storage: { "ramjet.career": stored({ taught: true, learnt: ["forks"] }) } });
  await game.press("play");
  await game.press("sector-1");
  const { expedition } = await game.waitFor((state) => state.expedition.question === null);
  assert.equal(expedition.sectorId, "geode");
});
