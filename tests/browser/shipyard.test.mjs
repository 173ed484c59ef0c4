// The Shipyard, by touch, mouse and keyboard.

import assert from "node:assert/strict";
import { test } from "node:test";

import { handOf } from "./hands.mjs";
import { DESKTOP, PHONE, openGame } from "./harness.mjs";

async function openShipyard(t, options) {
  const game = await openGame(t, { query: "mode=shipyard", ...options });
  await arrive(game);
  return game;
}

async function arrive(game) {
  await game.waitFor((state) => state.screen === "shipyard" && state.core);
  await game.findButton("grid");
}

/** The middle of the cell so many columns and rows from the core, once the grid has stopped moving. */
async function cell(game, right, down) {
  let [before, now] = [{}, (await game.state()).core];
  while (!["x", "y", "size"].every((name) => Math.abs(now[name] - before[name]) < 0.2)) {
    await game.frames(2);
    [before, now] = [now, (await game.state()).core];
  }
  return [now.x + right * now.size, now.y + down * now.size];
}

async function tapCell(game, right, down) {
  await game.pressAt(...(await cell(game, right, down)));
  await game.frames(2);
}

/** Waits for the design on the bench to be these rows, which are separated by spaces. */
function shows(game, rows) {
  const rowsOf = (state) => state.blueprint?.trim().split("\n").slice(1).join(" ");
  return game.waitFor((state) => rowsOf(state) === rows, `the design ${rows}`);
}

async function answer(game, field, text) {
  await game.page.fill(field, text);
  await game.page.click("#dialog-accept");
}

test("a finger builds a ship, flies it, and finds it again after a reload", async (t) => {
  const game = await openShipyard(t, { size: PHONE, device: "touch" });
  await game.press("designs");
  await game.press("new");
  await arrive(game);
  await shows(game, "C");
  await tapCell(game, -1, 0);
  await game.press("part-gun");
  await tapCell(game, 0, -1);
  await game.press("part-sink");
  await game.touchDown("finger", ...(await cell(game, 0, 1)));
  await game.frames(2);
  await game.touchMove("finger", ...(await cell(game, 0, 2)));
  await game.touchUp("finger");
  await shows(game, ".G. ^C^ .S. .S.");
  await game.press("undo");
  await shows(game, ".G. ^C^");

  await game.press("designs");
  await game.press("rename");
  await answer(game, "#dialog-line", "<b>Gnat</b>");
  await game.waitFor((state) => state.designs?.join() === "<b>Gnat</b>,Wasp");
  await game.press("back");
  await game.press("test");
  await game.waitForScreen("play");
  await game.touchDown("thumb", 150, 450);
  await game.touchMove("thumb", 210, 450);
  await game.waitFor(({ ship }) => ship.thrusting && ship.speed > 100 && Math.abs(ship.heading - 90) < 3);
  await game.touchUp("thumb");
  await game.press("leave");
  await arrive(game);

  await game.reload();
  const { blueprint } = await shows(game, ".G. ^C^");
  assert.match(blueprint, /^name: <b>Gnat<\/b>\n/);
});

test("a refused import loses nothing, and a loose part survives a reload but does not fly", async (t) => {
  const game = await openShipyard(t, { size: DESKTOP });
  await game.press("mirror");
  await tapCell(game, 2, -1);
  await game.page.mouse.click(...(await cell(game, 0, 1)), { button: "right" });
  const { warnings } = await shows(game, ".G.^ >C<. ^.^.");
  assert.equal(warnings[0], "1 part is not joined to the core");
  await game.press("test");
  await game.waitFor((state) => state.screen === "shipyard" && /Join the pink parts/.test(state.notices));

  await game.press("designs");
  await game.press("import");
  await answer(game, "#dialog-text", "name: Odd\n.C\n^?");
  await game.waitFor((state) => /line 3, column 2: unknown character/.test(state.notices));
  await game.press("import");
  assert.equal(await game.page.inputValue("#dialog-text"), "name: Odd\n.C\n^?");
  await answer(game, "#dialog-text", "name: Odd\n.C\n^b");
  await shows(game, ".C ^B");

  await game.reload();
  await game.press("designs");
  await game.press("design-1");
  await shows(game, ".G.^ >C<. ^.^.");
});

test("a held right button erases each part that it is dragged over", async (t) => {
  const game = await openShipyard(t, { size: DESKTOP });
  await game.press("mirror");
  await game.mouseMove(...(await cell(game, 0, 1)));
  await game.page.mouse.down({ button: "right" });
  await shows(game, ".G. >C< ^.^");
  await game.mouseMove(...(await cell(game, 0, -1)));
  await shows(game, ">C< ^.^");
});

test("the keyboard alone edits a design and takes it on an Expedition", async (t) => {
  const game = await openShipyard(t, { device: "keyboard" });
  const type = async (...keys) => {
    for (const key of keys) await game.key(key);
  };
  await type("ArrowUp", "ArrowLeft", "Enter", "KeyR", "KeyR");
  await shows(game, "vGv >C< ^S^");
  await type("KeyX");
  await shows(game, ".G. >C< ^S^");
  await type("KeyZ");
  await shows(game, "vGv >C< ^S^");

  // The cursor crosses the grid, and the focus leaves it at the edge.
  for (let steps = 0; steps < 12 && (await game.state()).focus === "grid"; steps++) await game.key("ArrowRight");
  await handOf(game).press("launch");
  await game.waitForScreen("play");
  await game.keyboard.down("Space");
  await game.waitFor(({ ship }) => ship.y > 20 && Math.abs(ship.x) < 1);
  await game.keyboard.up("Space");
  await game.keyboard.down("KeyE");
  await game.waitFor(({ ship }) => ship.x > 10);
});
