// A replay gives the same state natively and in the browser, whichever of them recorded it.

import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { simulate } from "./desktop.mjs";
import { temporaryFolder } from "./embed.mjs";
import { openGame, ROOT } from "./harness.mjs";

/** Longer than any run. */
const TO_THE_END = 72_000;
const SHORT_REPLAY_TICKS = 4000;
/** A hull that reaches the end however the game is tuned. */
const TOUGH_HULL = JSON.stringify({
  version: 1,
  ships: [{ id: "tough", thrust: 270, maxSpeed: 215, drag: 0.16, hp: 1e6, shield: 1e6, meleeMult: 3 }],
});
const LOPSIDED_SHIP = "name: Crab\n.G.\n>C<\n^S.\n";

/** Steers by key, mouse and finger. */
async function flyByHand(game) {
  const fly = () => game.frames(5).then(() => game.advance(60));
  await game.keyboard.down("ArrowUp");
  await fly();
  await game.keyboard.up("ArrowUp");
  await game.mouseMove(500, 100);
  await game.mouseDown();
  await fly();
  await game.mouseUp();
  await game.touchDown("thumb", 200, 200);
  await game.touchMove("thumb", 240, 160);
  await fly();
  await game.touchUp("thumb");
}

/** Lets the bot fly until a route is offered, and stops before it can answer. */
function advanceToRoute(game) {
  return game.page.evaluate(() => {
    let lastBossSector = null;
    for (let state = ramjet.state(); state.outcome === "unfinished"; state = ramjet.state()) {
      const { question, boss, sector } = state.expedition ?? {};
      if (question === "route") return;
      if (boss) lastBossSector = sector;
      ramjet.advance(!boss && lastBossSector === sector ? 1 : 30, "ace");
    }
  });
}

/** Plays the page's replay natively, and returns the result once its hash has proved the page's. */
async function verifyNatively(t, game) {
  const text = await game.hook("replay");
  const file = join(temporaryFolder(), "replay");
  writeFileSync(file, text);
  const result = simulate("verify", file);
  assert.equal(result.hash, await game.hook("verify", text));
  return result;
}

test("replays that were recorded natively have the same hash in Chromium", async (t) => {
  const game = await openGame(t, { play: false });
  await game.page.waitForSelector("#play:enabled");
  const folder = temporaryFolder();
  const [file, blueprint] = [join(folder, "replay"), join(folder, "blueprint")];
  writeFileSync(blueprint, LOPSIDED_SHIP);
  const { tracks, sites } = simulate("content");
  const check = async (...args) => {
    const result = simulate("play", "--seed", 1, "--record", file, ...args);
    assert.equal(await game.hook("verify", readFileSync(file, "utf8")), result.hash, args.join(" "));
    return result;
  };
  for (const track of tracks) await check("--mode", "race", "--level", track);
  for (const site of sites) await check("--mode", "landing", "--level", site);
  await check("--mode", "expedition", "--blueprint", blueprint, "--ticks", 6000);
  const ships = join(folder, "ships.json");
  writeFileSync(ships, TOUGH_HULL);
  const { routes, outcome } = await check("--mode", "expedition", "--routes", "race,landing", "--ships", ships);
  assert.deepEqual([routes, outcome], [["race", "landing"], "won"]);
});

test("golden replays of every frozen version of the rules play out the same in Chromium", async (t) => {
  const game = await openGame(t, { play: false });
  await game.page.waitForSelector("#play:enabled");
  const folder = join(ROOT, "tests/fixtures");
  for (const name of readdirSync(folder).filter((file) => file.startsWith("golden-"))) {
    const replays = readFileSync(join(folder, name), "utf8").trim().split("\n").map((text) => ({ text, ...JSON.parse(text).result }));
    const some = replays.filter(({ mode, ticks }) => mode === "expedition" && ticks < SHORT_REPLAY_TICKS).slice(0, 4);
    assert.notEqual(some.length, 0, name);
    for (const { text, hash } of some) assert.equal(await game.hook("verify", text), hash, name);
  }
});

for (const mode of ["race", "landing"]) {
  test(`a whole ${mode} that was begun by hand in Chromium verifies natively`, async (t) => {
    const game = await openGame(t, { query: `mode=${mode}&seed=1`, device: "touch" });
    await flyByHand(game);
    assert.ok((await game.state()).ship.speed > 0, "the input did nothing");
    await game.advance(TO_THE_END, "ace");
    assert.notEqual((await verifyNatively(t, game)).outcome, "unfinished");
  });
}

test("a whole Expedition in Chromium, with both routes picked and begun by hand, verifies natively", async (t) => {
  const alter = (path, reply) => path === "/ships.json" && (reply.body = TOUGH_HULL);
  const game = await openGame(t, { query: "mode=expedition&seed=1", device: "touch", alter });
  await flyByHand(game);
  for (const [button, stage] of [["route-0", "race"], ["route-1", "landing"]]) {
    await advanceToRoute(game);
    await game.press(button);
    await game.waitFor((state) => state.stage === stage);
    await flyByHand(game);
  }
  await game.advance(TO_THE_END, "ace");
  const { outcome, routes } = await verifyNatively(t, game);
  assert.deepEqual([routes, outcome], [["race", "landing"], "won"]);
});
