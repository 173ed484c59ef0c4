// The ways on from the menu and the results.

import assert from "node:assert/strict";
import { test } from "node:test";

import { handOf } from "./hands.mjs";
import { openGame, PHONE } from "./harness.mjs";

const AT_THE_MENU = { "ramjet.career": '{"version":1,"data":{"taught":true}}' };

test("the hull that a first run earns is flown from its results in one tap", async (t) => {
  const game = await openGame(t, { size: PHONE, device: "touch", query: "mode=expedition&seed=1" });
  const hand = handOf(game);
  await hand.flyUntil((state) => state.ship.speed > 100, () => 0);
  await hand.flyUntil((state) => state.outcome === "lost", () => null, 600);
  await game.press("fly-bulwark");
  assert.equal((await game.waitForScreen("play")).outcome, "unfinished");
  assert.equal(await game.page.evaluate(() => JSON.parse(localStorage["ramjet.career"]).data.ship), "bulwark");
});

test("the menu leads to the goals, and the Workshop to the Shipyard", async (t) => {
  const game = await openGame(t, { storage: AT_THE_MENU });
  await game.press("goals");
  await game.waitForScreen("records");
  for (const id of ["back", "workshop", "shipyard"]) await game.press(id);
  assert.equal((await game.state()).screen, "shipyard");
});
