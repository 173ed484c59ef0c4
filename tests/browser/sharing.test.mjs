// Replays, the viewer, challenges, ghosts, blueprints and the daily run.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openGame, PHONE, ROOT } from "./harness.mjs";

const fixture = (name) => readFileSync(join(ROOT, "tests/fixtures", name), "utf8");
const [CHALLENGE, GHOST, BLUEPRINT] = fixture("codes-v1.txt").trim().split("\n");
const WHOLE_RUN = 20_000;

/** Lets a bot finish the run, and waits for the results. */
async function finish(game, bot) {
  await game.advance(WHOLE_RUN, bot);
  await game.findButton("share");
  return game.state();
}

/** Presses a button that shows a text to copy, and returns the text. */
async function takeText(game, id) {
  await game.press(id);
  const text = await game.page.locator("dialog[open] #dialog-text").inputValue();
  await game.page.click("#dialog-close");
  return text;
}

/** From wherever a link has led, goes to the list of replays. */
async function openList(game) {
  await game.waitOutGuard();
  await game.key("Escape");
  await game.press("replays");
}

async function paste(game, text) {
  await game.press("paste");
  await game.page.fill("#dialog-text", text);
  await game.page.click("#dialog-accept");
}

const waitForNotice = (game, pattern) => game.waitFor((state) => state.notices.some((text) => pattern.test(text)));
const waitForTick = (game, tick) => game.waitFor((state) => !state.seeking && state.tick === tick, `tick ${tick}`);

test("a thumb watches a run, pauses it, seeks both ways and sees it verified", async (t) => {
  const game = await openGame(t, { query: "mode=landing&seed=1", device: "touch", size: PHONE });
  const { score } = await finish(game, "ace");
  await game.press("share");
  await game.press("watch");
  await game.waitTicks(10);
  await game.press("pause");
  const { tick, length, paused } = await game.state();
  await game.frames(10);
  assert.deepEqual([paused, (await game.state()).tick], [true, tick]);

  await game.press("forward");
  await waitForTick(game, tick + 600);
  await game.press("rewind");
  await waitForTick(game, tick);

  const [x, y] = await game.findButton("seek");
  await game.pressAt(x, y);
  await game.waitFor((state) => !state.seeking && Math.abs(state.tick - length / 2) < 10);
  await game.touchDown("thumb", x, y);
  await game.touchMove("thumb", PHONE[0] - 1, y);
  await game.frames(2);
  await game.touchUp("thumb");
  const end = await waitForTick(game, length);
  assert.deepEqual([end.diverged, end.outcome, end.score], [false, "won", score]);
});

test("keys alone work the viewer, and a faster speed plays more ticks in a frame", async (t) => {
  const game = await openGame(t, { query: "mode=race&seed=1", device: "keyboard" });
  await game.advance(2400, "ace");
  await game.drop(await game.hook("replay"));
  await game.waitForScreen("viewer");
  await game.waitOutGuard();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "Enter"]) await game.key(key);
  assert.equal((await game.state()).focus, "speed");
  // However long a frame is, it holds 6 ticks at the most, so more than that is the speed's doing.
  const before = (await game.state()).tick;
  await game.frames(1, 1000);
  assert.ok((await game.state()).tick - before >= 20);

  await game.key("KeyP");
  await game.key("ArrowRight");
  const { tick, length } = await game.state();
  await game.key("ArrowRight");
  await waitForTick(game, tick + Math.ceil(length / 20));
  await game.key("Escape");
  await game.waitForScreen("share");
});

test("a run is in the list after a reload, saves to a file, and opens again by the picker", async (t) => {
  const game = await openGame(t, { query: "mode=landing&seed=2" });
  const { score } = await finish(game, "ace");
  await game.reload("mode=shipyard");
  await openList(game);
  await game.press("run-0");
  assert.equal((await game.waitForScreen("share")).score, score);
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("save")]);
  assert.match(download.suggestedFilename(), /^ramjet-landing-[\w-]+\.replay$/);

  await game.press("back");
  const [chooser] = await Promise.all([game.page.waitForEvent("filechooser"), game.press("open-file")]);
  await chooser.setFiles(await download.path());
  assert.equal((await game.waitForScreen("viewer")).seed, "2");
});

test("a ghost link takes a friend to the same site, and the ghost is theirs to keep", async (t) => {
  const game = await openGame(t, { query: "mode=landing&seed=3" });
  const { score } = await finish(game, "rookie");
  await game.press("share");
  const link = await takeText(game, "ghost-link");
  assert.ok(link.length < 8000 && !link.includes("?"));
  await game.close();

  const friend = await openGame(t, { fragment: new URL(link).hash.slice(1), device: "touch", size: PHONE });
  assert.equal((await friend.waitForScreen("ghost")).score, score);
  await friend.press("accept");
  const flight = await friend.waitForScreen("play");
  assert.deepEqual([flight.stage, flight.seed], ["landing", "3"]);
  await finish(friend, "ace");
  await waitForNotice(friend, /You beat/);

  await friend.reload("mode=shipyard");
  await openList(friend);
  await friend.press("tab-1");
  await friend.press("ghost-0");
  assert.equal((await friend.waitForScreen("ghost")).score, score);
});

test("pasted codes open, wrapped and quoted or not, and a cut one says why it does not", async (t) => {
  const game = await openGame(t, { fragment: GHOST });
  await openList(game);
  const stored = () => game.page.evaluate(() => JSON.stringify(Object.entries(localStorage).sort()));
  const before = await stored();
  await paste(game, GHOST.slice(0, -30));
  await waitForNotice(game, /cut short/);
  assert.equal(await stored(), before);

  await paste(game, `Look:\n${BLUEPRINT.replace(/.{1,30}/g, "> $&\n")}Nice, no?`);
  assert.match((await game.waitForScreen("blueprint")).blueprint, /name: <b>Wasp<\/b>/);
  await game.press("back");
  await paste(game, CHALLENGE);
  await game.press("accept");
  assert.equal((await game.waitForScreen("play")).seed, "7");
});

test("a blueprint link opens in the Shipyard", async (t) => {
  const game = await openGame(t, { fragment: BLUEPRINT, device: "touch", size: PHONE });
  await game.press("accept");
  await game.waitForScreen("shipyard");
  assert.match(await game.page.evaluate(() => localStorage.getItem("ramjet.shipyard")), /<b>Wasp<\/b>/);
  assert.equal(new URL(game.page.url()).hash, "");
});

test("a replay from other rules shows its result, says why it cannot be watched, and can be raced", async (t) => {
  const game = await openGame(t, { query: "mode=shipyard" });
  const replay = JSON.parse(fixture("replay-v1.replay"));
  await game.drop(JSON.stringify({ ...replay, result: { ...replay.result, rules: 0 }, setup: "unknown" }));
  const { score, warning } = await game.waitForScreen("share");
  assert.equal(score, replay.result.score);
  assert.match(warning, /rules version 0/);
  await game.press("attempt");
  assert.equal((await game.waitForScreen("play")).stage, "landing");
});

test("the daily run is the same for everyone, and leaves a result to share", async (t) => {
  const before = () => (Date.now = () => Date.parse("2024-12-31T23:00:00Z"));
  const game = await openGame(t, { query: "mode=shipyard", device: "touch", size: PHONE, before });
  await game.waitOutGuard();
  await game.key("Escape");
  await game.press("daily");
  const { seed } = await game.waitForScreen("daily");
  await game.press("fly");
  assert.equal((await game.waitForScreen("play")).seed, seed);
  // No bot may fly it, or it would not count: the ship drifts, and takes a card when it must.
  for (let state = await game.state(); state.outcome === "unfinished"; state = await game.state()) {
    const card = state.buttons.find((button) => /^card/.test(button.id));
    await (card ? game.press(card.id) : game.advance(WHOLE_RUN));
    await game.frames(1);
  }
  await game.findButton("share");
  await game.press("back");
  assert.match(await takeText(game, "daily-result"), /^Ramjet daily 2024-12-31\n💥⬛⬛ [\d,]+ points, lasted \d:\d\d\nhttp/u);
});
