// The codex, Overburn and advice, by touch on the smallest phone.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame } from "./harness.mjs";

const section = (data) => JSON.stringify({ version: 1, data });
const ON_A_PHONE = { size: [360, 640], device: "touch" };

test("the codex leads from a card to what it feeds, and shows what a pack adds", async (t) => {
  const text = JSON.stringify({ format: "ramjet-pack", id: "bees", extends: "core", enemies: [{ id: "bee" }] });
  const storage = {
    "ramjet.career": section({ taught: true, met: ["card:flares"] }),
    "ramjet.workshop": section({ packs: [{ text, on: true, own: true, ghost: "" }], records: [] }),
  };
  const game = await openGame(t, { ...ON_A_PHONE, storage });
  for (const id of ["codex", "chapter-weapons"]) await game.press(id);
  assert.deepEqual((await game.waitForScreen("codex")).codex, { chapter: "Weapons", found: 1, subject: "card:flares" });
  await game.press("link-0-0");
  assert.deepEqual((await game.state()).codex, { chapter: "Fusions", found: 0, subject: "card:dragon" });
  while ((await game.state()).screen === "codex") await game.press("back");
  await game.press("chapter-enemies");
  assert.deepEqual((await game.waitForScreen("codex")).codex, { chapter: "Enemies", found: 1, subject: "enemy:bee" });
});

test("taking a curse banks the win, and the run goes on", async (t) => {
  const setup = { pack: "rules-2", overburn: true, resume: { sector: 2, stage: "curse" } };
  const storage = { "ramjet.career": section({ taught: true }), "ramjet.suspended": section({ run: { seed: "7", setup } }) };
  const game = await openGame(t, { ...ON_A_PHONE, storage });
  for (const id of ["continue", "curse-1", "card-0", "route-2"]) await game.press(id);
  await game.waitFor((state) => state.expedition.sector === 3);
  const { records } = await game.page.evaluate(() => JSON.parse(localStorage["ramjet.career"]).data);
  assert.equal(records.wins, 1);
});

test("a loss in a boss's arena says how to beat the boss", async (t) => {
  const setup = { pack: "rules-2", resume: { stage: "boss", health: 0.01 } };
  const storage = { "ramjet.career": section({ taught: true }), "ramjet.suspended": section({ run: { seed: "7", setup } }) };
  const game = await openGame(t, { ...ON_A_PHONE, storage });
  await game.press("continue");
  await game.waitForScreen("play");
  await game.advance(3600);
  assert.match((await game.waitForScreen("results")).advice, /^Ironclad: .*ram its back/);
});
