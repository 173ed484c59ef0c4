// Flying a lander with real keys, fingers and a mouse.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame, PHONE } from "./harness.mjs";

/** Runs the flight on, with whatever is held, until `isDone`. */
async function flyUntil(game, isDone, steer = async () => {}) {
  for (let state = await game.state(); ; state = await game.state()) {
    if (isDone(state)) return state;
    assert.equal(state.outcome, "unfinished", JSON.stringify(state.ship));
    await steer(state.ship);
    await game.frames(1);
    await game.advance(8);
  }
}

/** A function that holds exactly the keys that it is given. */
function fingers(game) {
  let held = [];
  return async (...keys) => {
    const wanted = keys.filter(Boolean);
    for (const key of held) if (!wanted.includes(key)) await game.keyboard.up(key);
    for (const key of wanted) if (!held.includes(key)) await game.keyboard.down(key);
    held = wanted;
  };
}

test("by keyboard: take off, fly on the wings, flare onto the pad, and keep the score", async (t) => {
  const game = await openGame(t, { query: "mode=landing&level=lesson&seed=1", device: "keyboard" });
  await game.waitFor((state) => state.ship?.landed);
  const hold = fingers(game);

  await hold("ArrowUp");
  await flyUntil(game, ({ ship }) => ship.height > 110);
  await hold("ArrowRight");
  await flyUntil(game, ({ ship }) => ship.vx > 24);
  await hold();
  await flyUntil(game, ({ ship }) => ship.pitch > -2);
  await game.key("Space");
  await game.waitFor(({ ship }) => !ship.hover);

  await flyUntil(game, ({ ship }) => ship.vx > 55);
  await game.key("Space");
  await game.waitFor(({ ship }) => ship.hover);

  const flare = (ship) => {
    const excess = ship.vx + Math.sign(ship.x) * Math.min(Math.abs(ship.x) * 0.3, Math.sqrt(Math.abs(ship.x) * 8));
    const isHigh = ship.height > Math.min((Math.abs(ship.x) - 35) * 0.3, 80);
    return hold(excess > 3 && "ArrowLeft", excess < -4 && ship.vx < 22 && "ArrowRight", isHigh ? "ArrowDown" : ship.x < -60 && "ArrowUp");
  };
  const { score } = await flyUntil(game, (state) => state.outcome === "won", flare);
  await hold();
  await game.waitForScreen("results");
  const stored = await game.page.evaluate(() => localStorage.getItem("ramjet.landing"));
  assert.ok(score > 0 && stored.includes(`"transport":${score}`), stored);

  await game.press("next");
  await game.waitFor((state) => state.screen === "play" && state.ship.height > 100);
});

test("by touch: one thumb hovers and lands, and a second works the buttons and the lever", async (t) => {
  const game = await openGame(t, { query: "mode=landing&level=lesson&seed=1", device: "touch", size: PHONE });
  await game.waitFor((state) => state.ship?.landed);
  await game.touchDown("stick", 260, 600);
  await game.touchMove("stick", 260, 545);
  await flyUntil(game, ({ ship }) => ship.height > 25);
  await game.touchMove("stick", 290, 600);
  await flyUntil(game, ({ ship }) => ship.vx > 3);
  await game.touchMove("stick", 260, 600);

  const [x, y] = await game.findButton("throttle");
  await game.touchDown("lever", x, y - 55);
  await game.waitFor(({ ship }) => ship.climb > 8);
  await game.press("hover");
  await game.waitFor(({ ship }) => !ship.hover);
  await game.press("hover");
  await game.waitFor(({ ship }) => ship.hover);
  await game.touchUp("lever");
  await game.press("turn");
  await game.waitFor(({ ship }) => ship.heading > 180);

  await game.touchMove("stick", 260, 655);
  const { ship } = await flyUntil(game, (state) => state.ship.landed);
  assert.ok(ship.hp > 0);
});

test("by mouse: pick a site and a ship, fly, and go through the cameras", async (t) => {
  const game = await openGame(t, { query: "mode=landing&level=crater&seed=1" });
  await game.waitForScreen("play");
  for (const camera of ["cockpit", "flyby", "fixed", "chase"]) {
    await game.press("camera");
    await game.waitFor((state) => state.camera === camera);
  }
  for (const id of ["pause", "quit", "landing", "site-crater", "ship-shuttle", "fly"]) await game.press(id);
  await game.waitForScreen("play");
  assert.match(await game.hook("replay"), /crater[^]*shuttle|shuttle[^]*crater/);

  await game.mouseMove(400, 200);
  await game.mouseDown();
  await game.mouseMove(340, 140);
  await flyUntil(game, ({ ship }) => ship.vx < 40 && ship.climb > 3);
  await game.mouseUp();
  await game.page.mouse.click(400, 200, { button: "right" });
  await game.waitFor(({ ship }) => !ship.hover);
});

test("by gamepad: the trigger climbs, the stick tilts, and A changes mode", async (t) => {
  const game = await openGame(t, { query: "mode=landing&level=lesson&seed=1" });
  await game.waitFor((state) => state.ship?.landed);
  const hold = (button, axes = [0, 0, 0, 0]) =>
    game.page.evaluate(
      ([held, axes]) => {
        const buttons = Array.from({ length: 17 }, (_, index) => ({ pressed: index === held, value: +(index === held) }));
        navigator.getGamepads = () => [{ connected: true, mapping: "standard", axes, buttons }];
      },
      [button, axes],
    );
  const [a, rightTrigger] = [0, 7];
  await hold(rightTrigger, [1, 0, 0, 0]);
  await flyUntil(game, ({ ship }) => ship.height > 30 && ship.vx > 10);
  await hold(a);
  await game.waitFor(({ ship }) => !ship.hover);
});
