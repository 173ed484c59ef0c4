// Nothing is lost by leaving, by a second tab or by one slip of a finger.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { forage, handOf } from "./hands.mjs";
import { DESKTOP, openGame, PHONE, ROOT, SMALL } from "./harness.mjs";

const query = "mode=expedition&seed=1";
const SAVE = join(ROOT, "tests/fixtures/save-v1.json");
const FIRST_RELEASE = Object.fromEntries(
  Object.entries(JSON.parse(readFileSync(SAVE, "utf8")).sections).map(([key, section]) => [
    `ramjet.${key}`,
    JSON.stringify(section),
  ]),
);
const stored = (game, key) => game.page.evaluate((name) => JSON.parse(localStorage[`ramjet.${name}`] ?? "{}").data, key);
const world = ({ tick, score, enemies, ship, expedition }) => ({ tick, score, enemies, ship, build: expedition.build });

/** Taps a button twice, slowly enough to outlast the guard, and checks that the question is still open or cancelled. */
async function doubleTap(game, id) {
  const at = await game.findButton(id);
  await game.pressAt(...at);
  await game.findButton("confirm");
  await game.pressAt(...at);
  await game.frames(2);
  if ((await game.state()).buttons.some((button) => button.id === "cancel")) await game.press("cancel");
}

test("a run continues paused in the world that was left, and Restart asks and then counts it", async (t) => {
  const game = await openGame(t, { query });
  const hand = handOf(game);
  await hand.flyUntil((state) => state.expedition.level > 1 && !state.expedition.question, forage);
  await hand.letGo();
  await game.press("pause");
  const left = await game.waitFor((state) => state.paused);
  await game.press("quit");
  await game.reload("");
  await game.press("continue");
  const continued = await game.waitForScreen("play");
  assert.ok(continued.paused);
  assert.deepEqual(world(continued), world(left));

  await doubleTap(game, "restart");
  assert.deepEqual(world(await game.state()), world(left));
  for (const id of ["restart", "confirm"]) await game.press(id);
  await game.waitFor((state) => state.expedition.level === 1 && !state.paused);
  const { records } = await stored(game, "career");
  assert.deepEqual([records.runs, Object.values(records.laterBests)[0].score], [1, left.score]);
});

test("a second run waits beside the first, and the list continues or gives up either", async (t) => {
  const game = await openGame(t, { storage: FIRST_RELEASE, device: "touch", size: PHONE });
  for (const id of ["play", "keep", "pause", "quit", "runs"]) await game.press(id);
  assert.deepEqual((await game.waitForScreen("runs")).runs.map((run) => run.split(", ")[1]), ["level 1", "level 7"]);
  await doubleTap(game, "give-up-0");
  for (const id of ["give-up-0", "confirm"]) await game.press(id);
  await game.waitFor((state) => state.runs.length === 1);
  await game.press("continue-0");
  assert.equal((await game.waitForScreen("play")).expedition.level, 7);
});

test("a double tap neither gives up the cup nor deletes a design, and the standings can be seen", async (t) => {
  const game = await openGame(t, { storage: FIRST_RELEASE });
  for (const size of [SMALL, PHONE, DESKTOP]) {
    await game.resize(size);
    for (const id of ["race", "contest-1"]) await game.press(id);
    await doubleTap(game, "abandon");
    await game.press("standings");
    assert.deepEqual((await game.waitForScreen("standings")).standings[0], { name: "You", points: 10 });
    for (const id of ["back", "back", "shipyard", "designs"]) await game.press(id);
    await doubleTap(game, "delete");
    assert.deepEqual((await game.state()).designs, ["Wasp"]);
    for (const id of ["back", "back"]) await game.press(id);
  }
  for (const id of ["race", "contest-1", "abandon", "confirm"]) await game.press(id);
  assert.equal((await stored(game, "race")).cup, null);
});

test("a save from a file is asked about, and can be undone", async (t) => {
  const game = await openGame(t, { storage: { "ramjet.career": '{"version":1,"data":{"records":{"runs":40}}}' }, size: DESKTOP });
  await game.press("settings");
  for (const [answer, runs] of [["cancel", 40], ["confirm", 2]]) {
    const chooser = game.page.waitForEvent("filechooser");
    await game.press("import-file");
    await (await chooser).setFiles(SAVE);
    await game.press(answer);
    assert.equal((await stored(game, "career")).records.runs, runs);
  }
  for (const id of ["undo-import", "confirm"]) await game.press(id);
  assert.equal((await stored(game, "career")).records.runs, 40);
});

test("a design's last change can still be undone after it is renamed", async (t) => {
  const game = await openGame(t, { query: "mode=shipyard", size: DESKTOP });
  await game.waitOutGuard();
  const { blueprint, core } = await game.state();
  await game.pressAt(core.x, core.y + core.size * 2);
  await game.waitFor((state) => state.blueprint !== blueprint);
  for (const id of ["designs", "rename"]) await game.press(id);
  await game.page.fill("#dialog-line", "Gnat");
  await game.page.click("#dialog-accept");
  for (const id of ["back", "undo"]) await game.press(id);
  assert.equal((await game.state()).blueprint, blueprint.replace(/name: .*/, "name: Gnat"));
});

test("records show the first rules' bests apart, and a time as minutes and seconds", async (t) => {
  const records = { runs: 9, wins: 1, bestScore: 159025, fastestWin: 42861 };
  const game = await openGame(t, { storage: { "ramjet.career": JSON.stringify({ version: 1, data: { records } }) } });
  for (const id of ["hangar", "records"]) await game.press(id);
  const shown = (await game.waitForScreen("records")).records;
  assert.deepEqual([shown["Best score"], shown["Best, first rules"], shown["Fastest, first rules"]], ["0", "159,025", "11:54"]);
});

test("a second friend's ghost takes the first one's place only if asked to", async (t) => {
  const first = readFileSync(join(ROOT, "tests/fixtures/codes-v1.txt"), "utf8").split("\n")[1];
  const game = await openGame(t, { query: "mode=landing&level=flats&bot=idle" });
  await game.advance(60 * 240);
  for (const id of ["share", "ghost-code"]) await game.press(id);
  const crash = await game.page.inputValue("#dialog-text");
  await game.page.click("#dialog-close");
  const kept = async () => Object.values((await stored(game, "ghosts")).friends);
  const open = async (code) => {
    await game.page.evaluate((hash) => (location.hash = hash), code);
    await game.waitForScreen("ghost");
  };
  await open(first);
  const before = await kept();
  await game.press("back");
  await open(crash);
  await doubleTap(game, "keep");
  assert.deepEqual(await kept(), before);
  for (const id of ["keep", "confirm"]) await game.press(id);
  assert.deepEqual(await kept(), [crash]);
});

test("the daily screen offers a run from an earlier day", async (t) => {
  const game = await openGame(t, { storage: { "ramjet.career": FIRST_RELEASE["ramjet.career"] } });
  await game.press("daily");
  const { seed } = await game.waitForScreen("daily");
  for (const id of ["fly", "pause", "quit"]) await game.press(id);
  await game.page.evaluate(() => {
    const later = Date.now() + 2 * 86_400_000;
    Date.now = () => later;
  });
  await game.waitFor((state) => state.screen === "daily" && state.seed !== seed);
  for (const id of ["continue", "restart", "confirm"]) await game.press(id);
  assert.equal((await game.waitFor((state) => state.screen === "play" && !state.paused)).seed, seed);
});
