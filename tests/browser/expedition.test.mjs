// An Expedition from Play to Retry, and what is kept of it.

import assert from "node:assert/strict";
import { test } from "node:test";

import { forage, handOf, hunt } from "./hands.mjs";
import { DESKTOP, openGame, PHONE, SMALL } from "./harness.mjs";

const query = "mode=expedition&seed=1";
const isAsked = (state) => state.expedition.question === "cards";
const stored = (game, key) => game.page.evaluate((name) => localStorage.getItem(`ramjet.${name}`), key);
const cardsTaken = (state) => Object.values(state.expedition.build).reduce((sum, level) => sum + level);

async function die(game, hand) {
  await hand.flyUntil((state) => state.outcome === "lost", () => null, 600);
  return game.waitForScreen("results");
}

for (const device of ["touch", "mouse", "keyboard"]) {
  test(`by ${device} alone: play, level up, pause, change a setting, die and retry`, async (t) => {
    const game = await openGame(t, { query, device, size: device === "touch" ? PHONE : SMALL });
    const hand = handOf(game);
    const asked = await hand.flyUntil(isAsked, forage);
    assert.ok(asked.expedition.seconds < 40, `the first level-up came after ${asked.expedition.seconds} s`);
    await hand.letGo();
    await game.waitOutGuard();
    await hand.pause();
    const { tick } = await game.waitFor((state) => state.paused);
    for (const id of ["settings", "high-contrast", "back"]) await hand.press(id);
    assert.match(await stored(game, "settings"), /"highContrast":true/);
    assert.equal((await game.state()).tick, tick);
    for (const id of ["resume", "card-1"]) await hand.press(id);
    await game.waitFor((state) => cardsTaken(state) === 2);

    const results = await die(game, hand);
    assert.ok(results.unlocks.length > 0, "a first run earns something");
    await hand.press("retry");
    const again = await game.waitForScreen("play");
    assert.deepEqual([again.outcome, again.expedition.level], ["unfinished", 1]);
  });
}

test("a newcomer flies after one tap and is taught; later visits open the menu", async (t) => {
  const game = await openGame(t);
  const hand = handOf(game);
  assert.equal((await game.waitForScreen("play")).expedition.lesson, "thrust");
  for (const lesson of ["ram", "let-go"]) await hand.flyUntil((state) => state.expedition.lesson === lesson, hunt);
  await hand.flyUntil((state) => state.expedition.lesson === null, () => null);
  await game.reload();
  await game.waitForScreen("menu");
  await game.press("play");
  // The run that was left is asked about only if the lessons happened to earn it a level.
  const { screen } = await game.waitFor((state) => state.screen !== "menu", "the next screen");
  if (screen === "abandon") await game.press("keep");
  assert.equal((await game.waitForScreen("play")).expedition.lesson, null);
});

test("a finger held through a level-up picks nothing, and neither does an early tap", async (t) => {
  const game = await openGame(t, { query, device: "touch", size: PHONE });
  const hand = handOf(game);
  await hand.flyUntil(isAsked, (state) => forage(state) ?? hunt(state));
  const card = await game.findButton("card-1");
  await game.touchMove("thumb", ...card);
  await hand.letGo();
  await game.frames(10);
  assert.ok(isAsked(await game.state()));

  await game.press("reroll");
  await game.waitFor((state) => state.buttons.some((button) => !button.ready), "the new deal");
  await game.pressAt(...card);
  await game.waitOutGuard();
  assert.equal(cardsTaken(await game.state()), 1);
});

test("a reload in mid-run offers Continue, and keeps the build and all but 5 s", async (t) => {
  const game = await openGame(t, { query });
  const hand = handOf(game);
  await hand.flyUntil((state) => cardsTaken(state) >= 3 && !isAsked(state), forage);
  await hand.letGo();
  await game.frames(2);
  // A killed tab gets no chance to save, so only what is stored by now may count.
  const [before, saved] = await game.page.evaluate(() => [ramjet.state(), { ...localStorage }]);
  const next = await openGame(t, { storage: saved });
  await next.press("continue");
  const { expedition: after } = await next.waitForScreen("play");
  assert.deepEqual(after.build, before.expedition.build);
  assert.ok(Math.abs(before.expedition.seconds - after.seconds) <= 5);

  // A slip on New run asks first.
  await game.reload("");
  await game.press("play");
  await game.waitForScreen("abandon");
  await game.press("continue");
  assert.deepEqual((await game.waitForScreen("play")).expedition.build, before.expedition.build);
});

test("reloading a link offers its run back, and another link's run only sets it aside", async (t) => {
  const game = await openGame(t, { query });
  const hand = handOf(game);
  const { expedition } = await hand.flyUntil((state) => cardsTaken(state) >= 2 && !isAsked(state), forage);
  await hand.letGo();
  await game.reload();
  await game.press("continue");
  assert.deepEqual((await game.waitForScreen("play")).expedition.build, expedition.build);

  await game.reload("mode=expedition&seed=2");
  assert.equal((await game.waitForScreen("play")).expedition.level, 1);
  await die(game, hand);
  for (const id of ["back", "continue"]) await game.press(id);
  assert.deepEqual((await game.waitForScreen("play")).expedition.build, expedition.build);
});

test("a bot's run sets no record and leaves nothing to continue", async (t) => {
  const game = await openGame(t, { query: `${query}&bot=idle` });
  await game.advance(60 * 180);
  assert.deepEqual((await game.waitForScreen("results")).unlocks, []);
  await game.press("back");
  const menu = await game.waitForScreen("menu");
  assert.ok(!menu.buttons.some((button) => button.id === "continue"));
  assert.doesNotMatch((await stored(game, "career")) ?? "", /"runs":[1-9]/);
});

test("a save travels to another browser as text, and junk is refused", async (t) => {
  const openSettings = async () => {
    const game = await openGame(t, { query, size: DESKTOP });
    for (const id of ["pause", "settings"]) await game.press(id);
    return game;
  };
  const first = await openSettings();
  for (const id of ["left-handed", "export-text"]) await first.press(id);
  const save = await first.page.inputValue("#dialog-text");
  await first.close();

  const second = await openSettings();
  for (const [text, notice] of [["hello", /Nothing was imported/], [save, /Save imported/]]) {
    await second.press("import-text");
    await second.page.fill("#dialog-text", text);
    await second.page.click("#dialog-accept");
    await second.waitFor((state) => state.notices.some((shown) => notice.test(shown)));
  }
  assert.match(await stored(second, "settings"), /"leftHanded":true/);
});

test("a key pressed just as a dialog has closed reaches the game", async (t) => {
  const game = await openGame(t, { query, size: DESKTOP });
  for (const id of ["pause", "settings", "export-text"]) await game.press(id);
  await game.page.evaluate(() => {
    const done = document.getElementById("dialog-close");
    done.click();
    done.dispatchEvent(new KeyboardEvent("keydown", { code: "Escape", bubbles: true }));
  });
  await game.findButton("resume");
});

test("on every screen and size, buttons are 44 px or more, apart, and within the width", async (t) => {
  const game = await openGame(t, { query });
  const check = async () => {
    for (const size of [DESKTOP, PHONE, SMALL]) {
      await game.resize(size);
      await game.waitOutGuard();
      const { screen, buttons } = await game.state();
      for (const { id, x, w, h } of buttons) {
        assert.ok(Math.min(w, h) >= 43.99 && x >= 0 && x + w <= size[0], `${id} on ${screen} at ${size}`);
      }
      // A list may run on under the buttons below it, where it is clipped.
      const fixed = buttons.filter(({ id }) => !/^(hull|mod|danger)-/.test(id));
      const overlaps = (a, b) => a.x < b.x + b.w && b.x < a.x + a.w && a.y < b.y + b.h && b.y < a.y + a.h;
      const clash = fixed.find((a) => fixed.some((b) => a !== b && overlaps(a, b)));
      assert.equal(clash, undefined, `on ${screen} at ${size}`);
    }
  };
  const hand = handOf(game);
  await hand.flyUntil(isAsked, forage);
  await hand.letGo();
  await check();
  for (const id of ["pause", "build", "back"]) {
    await game.press(id);
    await check();
  }
  await game.press("resume");
  await die(game, hand);
  await check();
  for (const id of ["back", "settings", "back", "hangar", "tab-1", "tab-2", "records"]) {
    await game.press(id);
    await check();
  }
});
