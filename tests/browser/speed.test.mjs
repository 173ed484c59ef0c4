// The swarm, Mach and the slam, flown with real input events.

import assert from "node:assert/strict";
import { test } from "node:test";

import { along, handOf } from "./hands.mjs";
import { openGame, PHONE } from "./harness.mjs";

const query = "mode=expedition&seed=1";
const UP = 0;

const withSettings = (data) => ({ "ramjet.settings": JSON.stringify({ version: 1, data }) });
const isInRedline = (state) => state.ship.heat > 96;
const isMoteViolet = ({ r, g, b }) => b > 190 && r > 70 && r < 190 && g < 130;

/** Lets half a second go by, and returns how many slams the run has had. */
async function slamsSoon(game) {
  return (await game.waitTicks(30)).expedition.slams;
}

async function openInRedline(t, options) {
  const game = await openGame(t, { query, ...options });
  const hand = handOf(game);
  await hand.flyUntil(isInRedline, () => UP, 40);
  return { game, hand };
}

for (const device of ["mouse", "touch", "keyboard"]) {
  test(`by ${device}, holding on up the first river brings Mach 2 and the window, and letting go slams`, async (t) => {
    const { game, hand } = await openInRedline(t, { device, size: device === "touch" ? PHONE : undefined });
    // The scene fades in over its first frames.
    await game.frames(25);
    assert.ok((await game.countPixels(isMoteViolet)) > 500, "the swarm is drawn");
    const before = await hand.flyUntil((state) => state.expedition.slamWindow, () => UP, 30);
    assert.deepEqual([before.ship.mach, before.expedition.slams, before.expedition.seconds < 12], [2, 0, true]);
    await hand.letGo();
    await game.frames(12);
    assert.equal((await game.state()).expedition.slams, 1, "the lesson's slow motion does not delay the slam");
    const after = await game.waitFor((state) => state.ship.speed > before.ship.speed * 1.5);
    assert.deepEqual([after.expedition.slams, after.ship.heat < 25], [1, true]);
  });
}

test("a thumb that reverses slowly through the middle of its stick does not slam", async (t) => {
  const { game, hand } = await openInRedline(t, { device: "touch", size: PHONE });
  for (let pull = 50; pull >= -50; pull -= 10) {
    await game.touchMove("thumb", ...along(hand.middle, UP, pull));
    await game.frames(3);
  }
  assert.equal(await slamsSoon(game), 0);
});

test("a thumb that lifts on gold slams, however soon it is back", async (t) => {
  const { game, hand } = await openInRedline(t, { device: "touch", size: PHONE });
  await hand.flyUntil((state) => state.expedition.slamWindow, () => UP, 30);
  await hand.letGo();
  await game.frames(4);
  await hand.fly(UP);
  assert.equal(await slamsSoon(game), 1);
});

test("opposite keys that overlap do not slam", async (t) => {
  const { game, hand } = await openInRedline(t, { device: "keyboard" });
  await hand.hold(["ArrowUp", "ArrowDown"]);
  await game.frames(12);
  await hand.hold(["ArrowDown"]);
  assert.equal(await slamsSoon(game), 0);
});

const interruptions = {
  "a pause": (game) => game.key("Escape"),
  "lost focus": (game) => game.frame.evaluate(() => window.dispatchEvent(new Event("blur"))),
};

for (const [name, interrupt] of Object.entries(interruptions)) {
  test(`${name} in the redline does not slam`, async (t) => {
    const { game, hand } = await openInRedline(t);
    await interrupt(game);
    await game.waitFor((state) => state.paused);
    await hand.letGo();
    await hand.press("resume");
    assert.equal(await slamsSoon(game), 0);
  });
}

test("a touch that the system takes away does not slam", async (t) => {
  const { game } = await openInRedline(t, { device: "touch", size: PHONE });
  await game.touchCancel();
  assert.equal(await slamsSoon(game), 0);
});

test("with thrust as a toggle, switching it off slams at once", async (t) => {
  const game = await openGame(t, { query, storage: withSettings({ thrustToggle: true }) });
  await game.pressAt(320, 20);
  await game.frames(2);
  while (!isInRedline(await game.state())) await game.advance(40);
  await game.pressAt(320, 20, 3);
  assert.equal((await game.state()).expedition.slams, 1);
});

test("a player of the first release is shown only what is new, and only once", async (t) => {
  const storage = { "ramjet.career": JSON.stringify({ version: 1, data: { taught: true, records: { runs: 3 } } }) };
  const lessonsUpToASlam = async () => {
    const game = await openGame(t, { query, storage });
    const [hand, seen] = [handOf(game), new Set()];
    await hand.flyUntil((state) => seen.add(state.expedition.lesson) && state.expedition.slamWindow, () => UP, 30);
    await hand.letGo();
    await game.waitFor((state) => state.expedition.slams === 1);
    storage["ramjet.career"] = await game.frame.evaluate(() => localStorage.getItem("ramjet.career"));
    return [...seen].filter(Boolean);
  };
  assert.deepEqual(await lessonsUpToASlam(), ["scoop", "let-go"]);
  assert.deepEqual(await lessonsUpToASlam(), []);
});

test("the benchmark takes a number of motes, and says what is wrong with a bad one", async (t) => {
  const game = await openGame(t, { query });
  assert.ok((await game.hook("bench", 0, 5, 2000)) >= 0);
  await assert.rejects(game.hook("bench", 0, 5, -1), /motes must be a whole number/);
  await assert.rejects(game.hook("bench", 0, 5, 4e9), /motes: .* is more than the most/);
});
