// The tuning overlay, worked by mouse, keyboard and touch.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { PHONE, openGame } from "./harness.mjs";

const BASELINE = "mode=expedition&ship=baseline&seed=1";
/** Full heat boosts the baseline's cap of 95 by 35%, so it can never reach this by itself. */
const BEYOND_BASELINE = 135;

async function exported(game, ask) {
  const download = game.page.waitForEvent("download");
  await ask();
  assert.equal((await download).suggestedFilename(), "ships.json");
  return readFile(await (await download).path(), "utf8");
}

const baselineIn = (text) => JSON.parse(text).ships.find((ship) => ship.id === "baseline");

async function flyFasterThanBaseline(game) {
  await game.keyboard.down("KeyW");
  await game.waitFor((state) => state.ship.speed > BEYOND_BASELINE);
  await game.keyboard.up("KeyW");
}

async function turnTo(game, id) {
  while (!(await game.state()).buttons.some((button) => button.id === id)) await game.press("tune-page");
}

test("a dragged slider retunes the flying hull, outlasts a restart, and exports a file that the site loads", async (t) => {
  const game = await openGame(t, { query: BASELINE });
  await game.key("Backquote");
  await game.press("tune-thrust");
  assert.equal((await game.state()).tuning.meddled, false, "looking changes nothing");

  for (const id of ["tune-thrust", "tune-maxSpeed"]) {
    const [x, y] = await game.findButton(id);
    await game.mouseMove(x - 30, y);
    await game.mouseDown();
    await game.mouseMove(x + 30, y);
    await game.frames(2);
    assert.equal((await game.state()).ship.thrusting, false, "a drag on the panel does not thrust");
    await game.mouseUp();
  }
  await flyFasterThanBaseline(game);
  await game.key("Escape");
  await game.press("restart");
  await game.waitFor((state) => !state.paused && state.tuning.meddled);
  await flyFasterThanBaseline(game);

  // Export is the last cell, one step back from the first.
  await game.key("BracketLeft");
  const text = await exported(game, () => game.press("tune-export"));
  assert.ok(baselineIn(text).maxSpeed > 300);
  const modded = await openGame(t, {
    query: BASELINE,
    alter: (path, reply) => path === "/ships.json" && (reply.body = text),
  });
  await flyFasterThanBaseline(modded);
});

test("keys hold the clock, step one tick at a time, change a field and reset it", async (t) => {
  const game = await openGame(t, { query: BASELINE, device: "keyboard" });
  await game.key("F2");
  await game.key("Comma");
  const { tick } = await game.waitFor((state) => state.tuning.holding);
  await game.frames(10);
  await game.key("Period");
  await game.key("Period");
  await game.frames(10);
  assert.equal((await game.state()).tick, tick + 2);

  for (const key of ["Equal", "Equal", "Equal", "Minus", "BracketLeft"]) await game.key(key);
  assert.equal(baselineIn(await exported(game, () => game.key("Equal"))).thrust, 150);
  for (const key of ["BracketLeft", "Equal", "BracketRight"]) await game.key(key);
  assert.equal(baselineIn(await exported(game, () => game.key("Equal"))).thrust, undefined);

  await game.key("F2");
  await game.waitTicks(5);
});

test("a phone opens it from the pause menu, and a tap changes a choice", async (t) => {
  const game = await openGame(t, { query: BASELINE, device: "touch", size: PHONE });
  await game.press("pause");
  await game.press("tuning");
  await game.press("tune-hold");
  await turnTo(game, "tune-accelCurve");
  await game.press("tune-accelCurve");
  await turnTo(game, "tune-export");
  assert.equal(baselineIn(await exported(game, () => game.press("tune-export"))).accelCurve, "ease_in");
});

test("it holds and steps a race and a landing too", async (t) => {
  const game = await openGame(t, { query: "mode=race&seed=1&bot=ace" });
  for (const next of ["mode=landing&seed=1&bot=ace", undefined]) {
    await game.key("Backquote");
    await game.press("tune-hold");
    const { tick } = await game.waitFor((state) => state.tuning.holding);
    await game.press("tune-step");
    assert.equal((await game.state()).tick, tick + 1);
    if (next) await game.reload(next);
  }
});
