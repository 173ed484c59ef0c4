// Racing on the built site, with real touch, mouse and key events.

import assert from "node:assert/strict";
import { test } from "node:test";

import { degreesApart, handOf } from "./hands.mjs";
import { openGame, PHONE, SMALL } from "./harness.mjs";

const COUNTDOWN_TICKS = 180;

async function pastTheStart(t, options) {
  const game = await openGame(t, { query: "mode=race&seed=1", ...options });
  await game.waitForScreen("play");
  await game.advance(COUNTDOWN_TICKS);
  return game;
}

/** Opens the track picker from the menu, as a returning player would. */
async function atThePicker(t, options) {
  const game = await openGame(t, { query: "mode=race&seed=1", ...options });
  const hand = handOf(game);
  await game.waitForScreen("play");
  await hand.pause();
  await hand.press("quit");
  await game.waitForScreen("menu");
  await hand.press("race");
  await game.waitForScreen("tracks");
  return { game, hand };
}

function storedRecords(game) {
  return game.page.evaluate(() => JSON.parse(localStorage.getItem("ramjet.race")).data);
}

test("one thumb steers while a second finger presses each button", async (t) => {
  const game = await pastTheStart(t, { size: PHONE, device: "touch" });
  await game.advance(60);
  await game.touchDown("thumb", 270, 600);
  await game.touchMove("thumb", 220, 600);
  await game.waitFor((state) => state.ship.thrusting);
  const presses = [
    ["battery", (race) => race.battery === 0],
    ["spring", (race) => race.field === "spring"],
    ["anchor", (race) => race.field === "anchor"],
    ["initiative-up", (race) => race.initiative === 1],
    ["initiative-down", (race) => race.initiative === -1],
  ];
  assert.ok((await game.state()).race.battery > 0, "coasting has charged the battery");
  for (const [index, [id, works]] of presses.entries()) {
    // A wall would spend the field, so the thumb swings to and fro.
    const heading = index % 2 ? 270 : 90;
    await game.advance(index === 4 ? 60 : 0);
    await game.touchDown("finger", ...(await game.findButton(id)));
    await game.touchMove("thumb", heading === 90 ? 320 : 220, 600);
    await game.waitFor(({ race, ship }) => works(race) && ship.thrusting && degreesApart(ship.heading, heading) < 2);
    await game.touchUp("finger");
  }
});

test("the mouse steers, its right button charges a spring, and a key an anchor", async (t) => {
  const game = await pastTheStart(t, { size: SMALL, device: "mouse" });
  await game.mouseMove(630, 180);
  await game.mouseDown();
  await game.waitFor(({ ship }) => ship.thrusting && degreesApart(ship.heading, 90) < 20);
  await game.page.mouse.click(630, 180, { button: "right" });
  await game.waitFor(({ race, ship }) => race.field === "spring" && ship.thrusting);
  await game.key("KeyE");
  await game.waitFor(({ race, ship }) => race.field === "anchor" && ship.thrusting);
});

test("by keyboard alone: refit, fly a time trial, and find the best time after a reload", async (t) => {
  const { game, hand } = await atThePicker(t, { size: SMALL, device: "keyboard" });
  for (const id of ["refit", "anchor-less", "spring-more", "back", "contest-2", "start"]) await hand.press(id);
  await game.waitForScreen("play");
  for (let state = await game.state(); state.outcome === "unfinished"; state = await game.state()) {
    assert.ok(state.tick < 12_000, "following the track finishes the trial");
    const [x, y] = state.race.ahead;
    await hand.fly((Math.atan2(x - state.ship.x, state.ship.y - y) * 180) / Math.PI + 360);
    await game.frames(1);
    await game.advance(20);
  }
  await hand.letGo();
  await game.waitForScreen("results");
  await game.reload();
  const { tracks, refit } = await storedRecords(game);
  assert.deepEqual(refit, { spring: 3, anchor: 1, initiative: 2, battery: 2 });
  assert.ok(tracks.ring.trial > 3 * tracks.ring.lap && tracks.ring.lap > 0, JSON.stringify(tracks));
});

/** What the lesson's prompt asks for: a velocity, and a button to hold. */
function pupil({ ship, race }) {
  if (race.needsRunUp) return [[-ship.x, -ship.y]];
  const toward = race.subject ? [race.subject[0] - ship.x, race.subject[1] - ship.y] : [0, 0];
  const near = Math.hypot(...toward) < 120;
  return {
    thrust: [toward],
    stop: [toward],
    boost: [race.battery > 0.4 ? [0, -150] : null, "battery"],
    crash: [[0, -150]],
    spring: [[0, 150], ship.y > 190 && !race.field && "spring"],
    anchor: [[0, 0], near && !race.field && "anchor"],
    strike: [toward, near && !race.initiative && "initiative-up"],
    slip: [toward.map((along) => along * 3), near && !race.initiative && "initiative-down"],
  }[race.drill];
}

test("by touch, the lesson brings out the buttons one by one, and is passed by doing as it says", async (t) => {
  const game = await openGame(t, { query: "mode=race&level=lesson", size: PHONE, device: "touch" });
  const hand = handOf(game);
  const buttonsShown = {};
  for (let state = await game.waitForScreen("play"); state.race?.drill; state = await game.state()) {
    assert.ok(state.tick < 9000, `stuck in the drill "${state.race.drill}"`);
    buttonsShown[state.race.drill] = state.buttons.filter(({ id }) => id !== "pause").length;
    const [wanted, button] = pupil(state);
    if (wanted) {
      const scale = Math.min(1, 150 / Math.hypot(...wanted));
      const [x, y] = wanted.map((along, axis) => along * scale - state.race.velocity[axis]);
      await hand.fly((Math.atan2(x, -y) * 180) / Math.PI);
    } else await hand.letGo();
    const place = state.buttons.find(({ id }) => id === button);
    if (place) await game.touchDown("finger", place.x + place.w / 2, place.y + place.h / 2);
    await game.frames(1);
    await game.advance(state.race.subject ? 6 : 15);
    if (place) await game.touchUp("finger");
  }
  assert.deepEqual(buttonsShown, { thrust: 0, stop: 0, boost: 1, crash: 1, spring: 2, anchor: 3, strike: 4, slip: 5 });
  await hand.letGo();
  await game.waitForScreen("results");
  assert.ok((await storedRecords(game)).lessonDone);
});

test("the cup goes from track to track, and a bot's round sets no record", async (t) => {
  const { game, hand } = await atThePicker(t, { size: PHONE, device: "touch" });
  for (const id of ["contest-1", "difficulty-2", "start"]) await hand.press(id);
  await game.waitForScreen("play");
  await game.advance(9000, "ace");
  await game.waitForScreen("results");
  await hand.press("next");
  await game.waitFor((state) => state.screen === "play" && state.race.track === "mirrors");
  const { tracks, cup, difficulty } = await storedRecords(game);
  assert.deepEqual({ tracks, cup, difficulty }, { tracks: {}, cup: null, difficulty: "hard" });
});
