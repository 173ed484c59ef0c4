// Flying the ship with each device.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isHeatOrange, isPlayerCyan } from "./driver.mjs";
import { along, degreesApart, handOf, hunt } from "./hands.mjs";
import { openGame, PHONE } from "./harness.mjs";

const query = "mode=expedition&seed=1";
const faces = (heading, slack = 1) => (state) => degreesApart(state.ship.heading, heading) <= slack;
const withSettings = (data) => ({ "ramjet.settings": JSON.stringify({ version: 1, data }) });

test("the ship faces the mouse, and thrusts while the button is held", async (t) => {
  const game = await openGame(t, { query });
  await game.mouseMove(600, 180);
  assert.equal((await game.waitFor(faces(90, 3))).ship.speed, 0);
  await game.mouseDown();
  await game.waitFor(({ ship }) => ship.thrusting && ship.x > 40 && ship.heat > 20);
  assert.ok((await game.countPixels(isPlayerCyan)) > 40, "the ship is drawn");
  assert.ok((await game.countPixels(isHeatOrange)) > 10, "and so is its heat");
  await game.mouseUp();
  await game.waitFor(({ ship }) => !ship.thrusting && ship.heat === 0);
});

for (const pixelRatio of [1, 3]) {
  test(`a thumb aims past 10 px and thrusts past 26 px, at pixel ratio ${pixelRatio}`, async (t) => {
    const game = await openGame(t, { query, device: "touch", size: PHONE, pixelRatio });
    const thumb = [200, 600];
    const pull = async (heading, distance) => {
      await game.touchMove("thumb", ...along(thumb, heading, distance));
      await game.frames(3);
      await game.advance(25);
      return (await game.state()).ship;
    };
    await game.touchDown("thumb", ...thumb);
    const aiming = await pull(270, 22);
    assert.ok(degreesApart(aiming.heading, 270) < 3 && !aiming.thrusting, JSON.stringify(aiming));
    const dead = await pull(90, 8);
    assert.ok(degreesApart(dead.heading, 270) < 3 && !dead.thrusting, JSON.stringify(dead));
    const flying = await pull(180, 30);
    assert.ok(degreesApart(flying.heading, 180) < 3 && flying.thrusting && flying.y > 0, JSON.stringify(flying));
    await game.touchUp("thumb");
    await game.waitFor(({ ship }) => !ship.thrusting);
  });
}

test("keys fly in eight directions, and Shift aims without thrust", async (t) => {
  const game = await openGame(t, { query, device: "keyboard" });
  for (const key of ["ShiftLeft", "KeyS", "ArrowRight"]) await game.keyboard.down(key);
  assert.equal((await game.waitFor(faces(135))).ship.speed, 0);
  await game.keyboard.up("ShiftLeft");
  await game.waitFor(({ ship }) => ship.thrusting && ship.x > 5 && ship.y > 5);
});

test("a gamepad flies, pauses and works the menu", async (t) => {
  const before = () => {
    window.pad = { connected: true, mapping: "standard", axes: [0, 0, 0, 0], timestamp: 0 };
    window.pad.buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
    navigator.getGamepads = () => [window.pad];
  };
  const game = await openGame(t, { query, before });
  const set = async (button, pressed) => {
    await game.page.evaluate(([at, on]) => (window.pad.buttons[at] = { pressed: on, value: +on }), [button, pressed]);
    await game.frames(2);
  };
  const tap = (button) => set(button, true).then(() => set(button, false));
  const [a, trigger, start, down] = [0, 7, 9, 13];
  await game.page.evaluate(() => (window.pad.axes = [-1, 0, 0, 0]));
  assert.equal((await game.waitFor(faces(270))).ship.speed, 0);
  await game.page.evaluate(() => (window.pad.axes = [0, 0, 0, 0]));
  await set(trigger, true);
  await game.waitFor(({ ship }) => ship.thrusting && ship.x < -5);
  await set(trigger, false);
  await tap(start);
  await game.waitOutGuard();
  await tap(down);
  await tap(a);
  await game.waitForScreen("settings");
});

for (const device of ["mouse", "touch"]) {
  test(`by ${device}, a ram kills within 15 s and holding thrust burns out`, async (t) => {
    const game = await openGame(t, { query, device });
    const hand = handOf(game);
    const rammed = await hand.flyUntil((state) => state.expedition.ramKills > 0, hunt);
    assert.ok(rammed.expedition.seconds < 15, `the first ram came after ${rammed.expedition.seconds} s`);
    // The tick of the burnout itself still thrusts, at full heat.
    const { ship } = await hand.flyUntil(({ ship }) => ship.stalled && ship.heat < 100, () => 90, 30);
    assert.ok(!ship.thrusting && ship.heat > 0, JSON.stringify(ship));
  });
}

test("as a toggle, thrust stays on after a click and ends with the next", async (t) => {
  const game = await openGame(t, { query, storage: withSettings({ thrustToggle: true }) });
  await game.pressAt(500, 180);
  assert.ok((await game.waitTicks(20)).ship.thrusting);
  await game.pressAt(500, 180);
  await game.waitFor(({ ship }) => !ship.thrusting);
});

test("with turn keys, right turns the ship for as long as it is held and up thrusts", async (t) => {
  const game = await openGame(t, { query, device: "keyboard", storage: withSettings({ turnKeys: true }) });
  await game.keyboard.down("ArrowRight");
  assert.equal((await game.waitFor(({ ship }) => ship.heading > 120)).ship.speed, 0);
  await game.keyboard.up("ArrowRight");
  await game.keyboard.down("ArrowUp");
  await game.waitFor(({ ship }) => ship.thrusting);
});

test("a remapped key flies the ship, also after a reload", async (t) => {
  const game = await openGame(t, { query });
  for (const id of ["pause", "settings"]) await game.press(id);
  await game.mouseMove(320, 200);
  await game.page.mouse.wheel(0, 2000);
  await game.frames(3);
  for (const id of ["keys", "key-2"]) await game.press(id);
  await game.key("KeyJ");
  await game.reload();
  await game.keyboard.down("KeyJ");
  await game.waitFor((state) => faces(270)(state) && state.ship.thrusting);
});
