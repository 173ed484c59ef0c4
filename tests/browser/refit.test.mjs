// The Shipyard in mid-run, and the final ship, with real input events.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { openGame, PHONE } from "./harness.mjs";

const SHIP = ["C 7 7 1 own", "G 7 6 1 salvaged", "^ 7 8 1 salvaged", "+ 8 7 0.5 salvaged"];

/** Continues a stored run that has these changes to its progress. */
async function continueWith(t, progress, options) {
  const game = await openGame(t, { query: "mode=expedition&seed=1", ...options });
  await game.press("pause");
  const stored = await game.frame.evaluate(() => JSON.parse(localStorage.getItem("ramjet.suspended")));
  Object.assign(stored.data.run.setup.resume, { ship: SHIP, ...progress });
  await game.page.addInitScript((text) => {
    localStorage.clear();
    localStorage.setItem("ramjet.suspended", text);
  }, JSON.stringify(stored));
  await game.reload("");
  await game.press("continue");
  await game.press("resume");
  return game;
}

test("a finger moves, turns and undoes parts, cannot leave one loose, and brings a rare one home", async (t) => {
  const game = await continueWith(t, { stage: "cleared", clock: 9999 }, { device: "touch", size: PHONE });
  await game.findButton("fly-on");
  const cell = async (column, row) => {
    const { x, y, size } = (await game.state()).refit;
    return [x + column * size, y + row * size];
  };
  await game.touchDown(0, ...(await cell(7, 6)));
  await game.frames(2);
  await game.touchMove(0, ...(await cell(5, 5)));
  await game.frames(2);
  await game.touchUp(0);
  await game.waitFor(({ refit }) => /loose/.test(refit.fault));
  await game.press("fly-on");
  await game.press("undo");
  await game.waitFor(({ refit }) => refit.fault === null);
  await game.frames(30);
  await game.pressAt(...(await cell(7, 8)));
  await game.press("turn");
  await game.pressAt(...(await cell(6, 7)));
  await game.waitFor(({ refit }) => refit.parts.includes("> 6 7 1 salvaged"));
  await game.press("fly-on");
  await game.waitFor(({ expedition }) => expedition.question === "route");
  const shipyard = await game.frame.evaluate(() => JSON.parse(localStorage.getItem("ramjet.shipyard")));
  assert.deepEqual(shipyard.data.found, ["backbone"]);
});

test("the final ship is kept, saved as a picture, and sent as a code that opens", async (t) => {
  const game = await continueWith(t, { health: 0.01 });
  await game.mouseDown();
  while ((await game.state()).outcome === "unfinished") {
    await game.advance(600);
    await game.advance(1, "idle");
  }
  await game.mouseUp();
  await game.press("ship");
  const { blueprint } = await game.waitForScreen("ship");
  await game.press("keep");
  assert.ok((await game.frame.evaluate(() => localStorage.getItem("ramjet.shipyard"))).includes(blueprint.split("\n")[0]));

  const download = game.page.waitForEvent("download");
  await game.press("picture");
  assert.equal(readFileSync(await (await download).path()).toString("latin1", 1, 4), "PNG");
  await game.frame.click("#dialog-close");

  await game.press("send-code");
  const friend = await openGame(t, { fragment: await game.frame.inputValue("#dialog-text") });
  assert.equal((await friend.waitForScreen("blueprint")).blueprint, blueprint);
});
