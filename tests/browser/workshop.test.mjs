// The Workshop: packs, and levels drawn by finger and mouse.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openEmbedded } from "./embed.mjs";
import { handOf, towards } from "./hands.mjs";
import { openGame, PHONE } from "./harness.mjs";

const AT_THE_MENU = { "ramjet.career": '{"version":1,"data":{"taught":true}}' };

/** Drags through points of the level, by the test's device. */
async function draw(game, points) {
  await game.findButton("board");
  const [across, down, left, top] = (await game.state()).view;
  const [first, ...rest] = points.map(([x, y]) => [x * across + left, y * down + top]);
  const byTouch = game.profile.device === "touch";
  await (byTouch ? game.touchDown(0, ...first) : game.mouseMove(...first).then(() => game.mouseDown()));
  for (const point of rest) {
    await (byTouch ? game.touchMove(0, ...point) : game.mouseMove(...point));
    await game.frames(1);
  }
  await (byTouch ? game.touchUp(0) : game.mouseUp());
  await game.frames(3);
}

const waitForVerdict = (game, pattern) => game.waitFor((state) => pattern.test(state.verdict), String(pattern));

async function takeText(game, id) {
  await game.press(id);
  const text = await game.frame.locator("dialog[open] #dialog-text").inputValue();
  await game.frame.click("#dialog-close");
  return text;
}

test("a finger in a frame draws a track, undoes a mistake, tests it and gives it to a friend", async (t) => {
  const game = await openEmbedded(t, { size: PHONE, device: "touch", query: "", storage: AT_THE_MENU });
  await game.press("workshop");
  await game.press("new-track");
  await draw(game, [[-900, -300], [900, -300], [900, 1200], [0, 500], [-900, 1200], [-900, -200]]);
  const { pack } = await waitForVerdict(game, /can be flown/);
  assert.equal(JSON.parse(pack).tracks[0].nodes.length, 6);
  await game.press("tool-pillar");
  await draw(game, [[600, 300], [1200, 300]]);
  await waitForVerdict(game, /no way past/);
  await game.press("undo");
  await game.press("test");
  await game.waitForScreen("play");
  await game.advance(20_000, "ace");
  await game.findButton("retry");
  await game.press("back");
  await game.press("share");
  const friend = await openGame(t, { fragment: await takeText(game, "send-code") });
  assert.equal((await friend.waitForScreen("pack")).pack, pack);
  await friend.press("switch");
  await friend.press("back");
  await friend.press("race");
  await friend.findButton(new RegExp(`^track-${JSON.parse(pack).id}@`));
});

test("a level's link carries its maker's ghost, which a friend races and keeps", async (t) => {
  const game = await openGame(t, { storage: AT_THE_MENU });
  for (const id of ["workshop", "new-track"]) await game.press(id);
  await draw(game, [[-900, 0], [0, 0], [900, 0]]);
  await waitForVerdict(game, /leave your ghost/);
  await game.press("test");
  await game.waitForScreen("play");
  // A bot's flight leaves no ghost.
  const hand = handOf(game);
  await hand.flyUntil((state) => state.outcome === "won", ({ ship, race }) => towards(ship, race.ahead), 20);
  await hand.letGo();
  await game.findButton("retry");
  await game.press("back");
  const { pack } = await waitForVerdict(game, /Your ghost goes with it/);
  await game.press("share");

  const link = new URL(await takeText(game, "send-link"));
  const friend = await openGame(t, { fragment: link.hash.slice(1), storage: AT_THE_MENU });
  assert.equal((await friend.waitForScreen("pack")).pack, pack);
  await friend.press("switch");
  await friend.reload();
  for (const id of ["workshop", "pack-0", "fly"]) await friend.press(id);
  assert.equal((await friend.waitForScreen("play")).race.track, JSON.parse(pack).id);
  await friend.advance(20_000, "ace");
  await friend.waitFor((state) => state.notices.some((text) => /You beat|to beat is still/.test(text)), "the ghost's time");
  await friend.findButton("retry");
  await friend.reload();
  await friend.press("replays");
  assert.deepEqual((await friend.waitForScreen("replays")).titles, [JSON.parse(pack).name]);
});

test("a mouse draws a mountain that the bot flies over, and finds it again after a reload", async (t) => {
  const game = await openGame(t, { storage: AT_THE_MENU });
  await game.press("workshop");
  await game.press("new-site");
  await draw(game, [[-1100, 0], [-700, -280], [-300, 0]]);
  const { pack } = await waitForVerdict(game, /can be flown/);
  assert.ok(JSON.parse(pack).sites[0].land.some(([, elevation]) => elevation > 270));
  await game.reload();
  for (const id of ["workshop", "pack-0", "edit"]) await game.press(id);
  assert.equal((await game.waitForScreen("editor")).pack, pack);
});

test("a dropped pack is shown first, and once it is on the menus have what it adds", async (t) => {
  const game = await openGame(t, { storage: AT_THE_MENU });
  const pack = (hull) => JSON.stringify({
    format: "ramjet-pack", id: "gifts", name: "<b>Gifts</b>", extends: "core", hulls: [hull],
    parts: [{ id: "nova", like: "booster", symbol: "9" }], mods: [{ id: "ribbon" }],
  });
  await game.drop(pack({ id: "brick", thrusts: 1 }));
  await game.waitFor((state) => state.notices.some((text) => /"brick".*did you mean "thrust"/.test(text)));
  await game.drop(pack({ id: "brick" }));
  assert.ok((await game.waitForScreen("pack")).lines.includes("Brick"));
  assert.equal(await game.frame.evaluate(() => localStorage.getItem("ramjet.workshop")), null);
  await game.press("switch");
  for (const [screen, offered, ...way] of [["hangar", "hull-brick"], ["hangar", "mod-ribbon", "tab-1"], ["shipyard", "part-nova"]]) {
    for (const id of [screen, ...way]) await game.press(id);
    await game.findButton(offered);
    await game.press("back");
  }
  for (const id of ["workshop", "pack-0", "delete", "cancel", "back"]) await game.press(id);
  assert.deepEqual((await game.state()).packs, [["<b>Gifts</b>", true]]);
  for (const id of ["pack-0", "delete", "confirm"]) await game.press(id);
  assert.deepEqual((await game.waitForScreen("workshop")).packs, []);
});
