// Input goes right, and stays inside the frame, when the game is embedded in another page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { around, HOST_SCROLL, MARGIN, openEmbedded } from "./embed.mjs";
import { openGame } from "./harness.mjs";

const OUTSIDE = [-MARGIN / 2, -MARGIN / 2];
const LEAST_TARGET = 44;

const thrusting = (state) => state.ship.thrusting;
const coasting = (state) => !state.ship.thrusting;
const paused = (state) => state.paused;
const hostScroll = (game) => game.page.evaluate(() => scrollY);

async function pushStick(game, finger = "thumb") {
  await game.touchDown(finger, 200, 200);
  await game.touchMove(finger, 260, 200);
  await game.waitFor(thrusting);
}

/** The ship still coasts a third of a second from now. */
async function assertStaysCoasting(game) {
  await game.waitTicks(2);
  assert.ok(coasting(await game.state()));
  assert.ok(coasting(await game.waitTicks(20)));
}

function assertButtonsInside({ buttons }, { left, top, right, bottom }) {
  assert.notEqual(buttons.length, 0);
  for (const { id, x, y, w, h } of buttons) {
    assert.ok(x >= left && y >= top && x + w <= right && y + h <= bottom, `${id} is at ${[x, y, w, h]}`);
    assert.ok(Math.round(Math.min(w, h)) >= LEAST_TARGET, `${id} is ${w} by ${h}`);
  }
}

test("a mouse button released outside the frame ends the thrust", async (t) => {
  const game = await openEmbedded(t);
  await game.mouseMove(500, 180);
  await game.mouseDown();
  await game.waitFor(thrusting);
  await game.mouseMove(...OUTSIDE);
  assert.ok(thrusting(await game.waitTicks(5)), "leaving the frame is not yet a release");
  await game.mouseUp();
  await game.waitFor(coasting);
});

test("losing focus with thrust held pauses, and the key is not stuck afterwards", async (t) => {
  const game = await openEmbedded(t);
  await game.keyboard.down("KeyD");
  await game.waitFor(thrusting);
  await game.pressAt(...OUTSIDE);
  const { tick } = await game.waitFor(paused);
  // The host page gets this release, and the game never does.
  await game.keyboard.up("KeyD");
  await game.frames(10);
  assert.equal((await game.state()).tick, tick);
  await game.press("resume");
  await assertStaysCoasting(game);
});

test("a cancelled touch is a release, and presses no button", async (t) => {
  const game = await openEmbedded(t, { device: "touch" });
  await pushStick(game);
  await game.touchCancel();
  await game.waitFor(coasting);
  await game.press("pause");
  await game.touchDown("thumb", ...(await game.findButton("resume")));
  await game.frames(2);
  await game.touchCancel();
  await game.frames(3);
  assert.ok(paused(await game.state()));
});

test("a second finger neither steals the stick nor ends it, and can press a button", async (t) => {
  const game = await openEmbedded(t, { device: "touch", pixelRatio: 3 });
  await pushStick(game);
  await game.touchDown("palm", 450, 250);
  await game.touchMove("palm", 390, 250);
  await game.waitTicks(10);
  await game.touchUp("palm");
  const { ship } = await game.waitTicks(10);
  assert.ok(ship.thrusting && ship.x > 0, JSON.stringify(ship));
  await game.press("pause");
  await game.waitFor(paused);
});

test("a tap, a click and a key press that fit within one frame all count", async (t) => {
  const game = await openEmbedded(t, { device: "touch" });
  await game.pressAt(...(await game.findButton("pause")), 0);
  await game.waitFor(paused);
  await game.waitOutGuard();
  await game.keyboard.press("KeyP");
  await game.waitFor((state) => !state.paused);

  assert.equal((await game.state()).ship.speed, 0);
  await game.mouseMove(500, 180);
  await game.mouseDown();
  await game.mouseUp();
  await game.waitFor((state) => state.ship.speed > 0 && coasting(state));
});

test("on an AZERTY keyboard the keys in WASD's places steer", async (t) => {
  const game = await openEmbedded(t);
  const send = (type, code, key) =>
    game.devTools("Input.dispatchKeyEvent", { type, code, key, windowsVirtualKeyCode: key.toUpperCase().charCodeAt(0) });
  // The key that prints W is at the bottom left, and does nothing.
  await send("keyDown", "KeyZ", "w");
  await assertStaysCoasting(game);
  await send("keyDown", "KeyW", "z");
  await game.waitFor((state) => thrusting(state) && state.ship.y < -5);
  await send("keyUp", "KeyW", "z");
  await send("keyDown", "KeyA", "q");
  await game.waitFor((state) => thrusting(state) && state.ship.x < -5);
});

test("no key, wheel or swipe scrolls the host page", async (t) => {
  const game = await openEmbedded(t, { device: "touch", play: false });
  const swipe = async (x) => {
    await game.touchDown("thumb", x, 330);
    for (let y = 300; y > 100; y -= 40) await game.touchMove("thumb", x, y);
    await game.touchUp("thumb");
  };
  const tryToScroll = async (keys) => {
    await swipe(40);
    await game.mouseMove(40, 180);
    await game.page.mouse.wheel(0, 300);
    // Each direction is checked alone, so that two scrolls cannot cancel.
    for (const key of keys) {
      await game.key(key);
      assert.equal(await hostScroll(game), HOST_SCROLL, key);
    }
  };
  await game.frame.waitForSelector("#play:enabled");
  await game.pressAt(40, 40);
  await tryToScroll(["ArrowDown", "Space", "PageUp"]);
  await game.play();
  await tryToScroll(["ArrowUp", "ArrowDown", "Space", "Shift+Space", "PageUp", "PageDown", "Home", "End", "Control+End", "Tab"]);
  await game.frames(10);
  assert.equal(await hostScroll(game), HOST_SCROLL);

  await swipe(-MARGIN / 2);
  await game.waitFor(async () => (await hostScroll(game)) > HOST_SCROLL);
});

test("a run goes on through rotation and resizing, from 9:32 to 32:9", async (t) => {
  const game = await openEmbedded(t, { device: "touch", pixelRatio: 3, query: "mode=expedition&seed=1&bot=ace" });
  for (const [width, height] of [[360, 1280], [780, 360], [360, 780], [1280, 360]]) {
    await game.resize(around([width, height]));
    await game.page.evaluate((top) => scrollTo(0, top), HOST_SCROLL);
    // The pixel ratio is capped at 2.
    const canvasSize = () => game.frame.evaluate(() => String([window.glcanvas.width, window.glcanvas.height]));
    await game.waitFor(async () => (await canvasSize()) === String([2 * width, 2 * height]));
    const frame = { left: 0, top: 0, right: width, bottom: height };
    assertButtonsInside(await game.waitTicks(5), frame);
    await game.press("pause");
    await game.waitOutGuard();
    assertButtonsInside(await game.waitFor(paused), frame);
    await game.press("resume");
  }
});

// Browsers tell only the top page of notches, so this one is not framed.
test("buttons keep clear of a notch and of the home bar", async (t) => {
  const game = await openGame(t, { device: "touch", query: "mode=expedition&seed=1" });
  for (const [size, insets] of [
    [[390, 844], { top: 59, right: 0, bottom: 34, left: 0 }],
    [[844, 390], { top: 0, right: 59, bottom: 21, left: 59 }],
  ]) {
    await game.devTools("Emulation.setSafeAreaInsetsOverride", { insets });
    await game.resize(size);
    const safe = { ...insets, right: size[0] - insets.right, bottom: size[1] - insets.bottom };
    assertButtonsInside(await game.state(), safe);
  }
});
