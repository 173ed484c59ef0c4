// The time machine and the card forge, in a frame like itch.io's.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { openEmbedded } from "./embed.mjs";
import { openGame, PHONE, ROOT } from "./harness.mjs";

const FIRST_REPLAY = readFileSync(join(ROOT, "tests/fixtures/replay-v1.replay"), "utf8");
/** Frames of a tenth of a second play a clip in few of them. */
const LONG_FRAME = 100;

/** Presses a button that makes a clip, lets it play, and returns the file that is saved. */
async function saveClip(game, id) {
  const saving = game.page.waitForEvent("download");
  await game.press(id);
  while ((await game.state()).filming) await game.frames(1, LONG_FRAME);
  const download = await saving;
  return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
}

test("a thumb flies a lost run's last ten seconds again, after a count", async (t) => {
  const game = await openEmbedded(t, { query: "mode=landing&seed=1", device: "touch", size: PHONE });
  const end = await game.advance(20_000, "idle");
  await game.press("last-ten");
  const ready = await game.waitForScreen("play");
  assert.deepEqual([ready.tick, ready.countdown], [end - 600, 3]);
  await game.frames(20, LONG_FRAME);
  assert.equal((await game.state()).tick, end - 600);
  await game.waitTicks(5);
  await game.advance(20_000, "ace");
  await game.findButton("retry");
  const replay = await game.hook("replay");
  assert.equal(JSON.parse(replay).result.report.takenOverAt, end - 600);
  assert.equal(await game.hook("verify", replay), JSON.parse(replay).result.hash);
});

test("a first release's replay gives a clip with sound, and is taken over", async (t) => {
  const game = await openEmbedded(t, { query: "mode=shipyard" });
  await game.drop(FIRST_REPLAY);
  await game.press("clip");
  await game.press("forward");
  await game.press("clip-from");
  const { clip, tick } = await game.state();
  assert.equal(clip[0], tick);
  await game.press("rewind");
  await game.press("clip-to");
  const { name, bytes } = await saveClip(game, "clip-save");
  assert.match(name, /^ramjet-.*\.(webm|mp4)$/);
  assert.ok(["A_OPUS", "mp4a", "Opus"].some((codec) => bytes.includes(codec)), "it has no sound");
  await game.frame.waitForSelector("dialog[open] video");
  await game.frame.click("#dialog-close");

  const from = (await game.state()).tick;
  await game.press("take-over");
  assert.equal((await game.waitForScreen("play")).tick, from);
});

test("with no recorder a picture is saved, says why, and goes to the share sheet", async (t) => {
  const before = () => {
    delete window.MediaRecorder;
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => void (window.shared = files[0].name);
  };
  const game = await openGame(t, { query: "mode=landing&seed=1", before });
  await game.advance(20_000, "ace");
  const { name, bytes } = await saveClip(game, "clip");
  assert.ok(name.endsWith(".png") && bytes.includes("PNG"));
  assert.match(await game.page.textContent("dialog[open] #dialog-hint"), /cannot record video/);
  await game.page.click("#dialog-accept");
  assert.equal(await game.page.evaluate(() => window.shared), name);
  await game.waitForScreen("results");
});

test("a thumb forges a card, tries it on the range, and finds it in the Workshop", async (t) => {
  const game = await openEmbedded(t, { query: "mode=shipyard", device: "touch", size: PHONE });
  const rule = async () => JSON.parse((await game.state()).pack).upgrades[0].rules[0];
  for (const id of ["back", "workshop", "new-card", "on", "pick-kill", "if-0", "pick-heat above", "if-0-0"]) await game.press(id);
  const { on, if: conditions } = await rule();
  assert.equal(on, "kill");
  assert.ok(conditions[0].heatAbove > 0);
  await game.press("test");
  const { expedition } = await game.waitForScreen("play");
  assert.ok(Object.keys(expedition.build).some((id) => id.startsWith("forged-")));
  await game.press("leave");
  await game.press("undo");
  assert.notDeepEqual((await rule()).if, conditions);
  await game.press("back");
  assert.deepEqual((await game.waitForScreen("workshop")).packs, [["Kill Blast", false]]);
});
