// The native game, in a real window on a virtual screen with no sound device.

import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { binary, openScreen, TARGET, until } from "./desktop.mjs";
import { isHeatOrange, isPlayerCyan } from "./driver.mjs";
import { temporaryFolder } from "./embed.mjs";
import { ROOT } from "./harness.mjs";

const ON_LINUX = { skip: process.platform !== "linux" && "needs Xvfb" };
/** More pixels than stars and sparks of a colour add up to. */
const SHAPE_PIXELS = 100;
const BUTTON_PIXELS = 5000;
/** Bands of the screen, as their first and last rows. */
const NOTICES = [70, 130];
const MIDDLE = [260, 460];

const isWhite = ({ r, g, b }) => Math.min(r, g, b) > 200;

/** Starts the game in an empty folder, with a data folder of its own, and waits for its ship. */
async function openWindow(t, program, args) {
  const screen = await openScreen();
  const home = temporaryFolder();
  const game = spawn(program, args, { cwd: home, env: { ...screen.env, XDG_DATA_HOME: home } });
  const exit = once(game, "exit");
  exit.catch(screen.close);
  let complaints = "";
  game.stderr.on("data", (text) => (complaints += text));
  const see = (what, holds) =>
    until(what, () => {
      assert.equal(game.exitCode ?? game.signalCode, null, complaints);
      return holds();
    });
  // Also when a test fails, or its file would wait for these two for ever.
  const close = () => {
    game.kill();
    return exit.finally(screen.close);
  };
  t.signal.addEventListener("abort", () => close().catch(() => {}));
  await see("the ship", () => screen.countPixels(isPlayerCyan, MIDDLE) > SHAPE_PIXELS / 2);
  return { screen, see, close, saves: join(home, "ramjet") };
}

async function assertPlays(t, program) {
  const { screen, see, close, saves } = await openWindow(t, program, ["--mode", "expedition", "--seed", "1"]);
  const orangeAtRest = screen.countPixels(isHeatOrange);
  screen.xdotool("mousemove", 1000, 360, "mousedown", 1);
  await see("a flame", () => screen.countPixels(isHeatOrange) > orangeAtRest + SHAPE_PIXELS);
  screen.xdotool("mouseup", 1, "key", "Escape");
  await see("the Resume button", () => screen.countPixels(isPlayerCyan) > BUTTON_PIXELS);
  await see("the saved run", () => existsSync(join(saves, "ramjet.suspended")));
  await close();
}

test("the native window flies by mouse, pauses by key and saves in the data folder", ON_LINUX, (t) =>
  assertPlays(t, binary("ramjet")));

test("a broken --ships file gets a notice in flight, and a mended one changes the hull", ON_LINUX, async (t) => {
  const file = join(temporaryFolder(), "ships.json");
  const save = (fields) => writeFileSync(file, JSON.stringify({ version: 1, ships: [{ id: "mine", hp: 5000, ...fields }] }));
  save({ shipScale: 1 });
  const { screen, see, close } = await openWindow(t, binary("ramjet"), ["--mode", "expedition", "--ships", file]);
  const [hull, white] = [screen.countPixels(isPlayerCyan, MIDDLE), screen.countPixels(isWhite, NOTICES)];
  save({ shipScal: 3 });
  await see("a notice", () => screen.countPixels(isWhite, NOTICES) > white + 3 * SHAPE_PIXELS);
  save({ shipScale: 3 });
  await see("a larger hull", () => screen.countPixels(isPlayerCyan, MIDDLE) > 2 * hull + SHAPE_PIXELS);
  await close();
});

test("a saved --pack changes the run in flight, and after a fault the last good version stays", ON_LINUX, async (t) => {
  const file = join(temporaryFolder(), "pack.json");
  const save = (fields) =>
    writeFileSync(file, JSON.stringify({ format: "ramjet-pack", id: "a", extends: "core", hulls: [{ id: "mine", hp: 5000, ...fields }] }));
  save({ shipScale: 1 });
  const { screen, see, close } = await openWindow(t, binary("ramjet"), ["--pack", file, "--ship", "mine", "--seed", "1"]);
  const hull = screen.countPixels(isPlayerCyan, MIDDLE);
  const isLarge = () => screen.countPixels(isPlayerCyan, MIDDLE) > 2 * hull + SHAPE_PIXELS;
  save({ shipScale: 3 });
  await see("a larger hull", isLarge);
  // The fault's notice is many times as long as the one that says "Reloaded".
  const white = screen.countPixels(isWhite, NOTICES);
  save({ shipScal: 1 });
  await see("the fault's notice", () => screen.countPixels(isWhite, NOTICES) > white + 4 * SHAPE_PIXELS);
  assert.ok(isLarge(), "the last good version has gone");
  save({ shipScale: 1 });
  await see("the small hull again", () => !isLarge() && screen.countPixels(isPlayerCyan, MIDDLE) > hull / 2);
  await close();
});

test("bad arguments are refused with the cause and status 2, before any window opens", () => {
  const cwd = temporaryFolder();
  writeFileSync(join(cwd, "typo.json"), '{"version": 1, "ships": [{"id": "mine", "thrsut": 5}]}');
  writeFileSync(join(cwd, "huge.json"), " ".repeat(2 << 20));
  const run = (...args) =>
    spawnSync(binary("ramjet"), args, { cwd, encoding: "utf8", env: { ...process.env, DISPLAY: "", WAYLAND_DISPLAY: "" } });
  for (const [args, cause] of [
    [["--mode", "golf"], /golf[^]*expedition/],
    [["--seed", "many"], /many.*--seed/],
    [["--ship", "nothing"], /nothing/],
    [["--mode", "race", "--level", "nowhere"], /nowhere/],
    [["--mode", "race", "--bot", "dropper"], /dropper/],
    [["--stress", "4000000000"], /stress/],
    [["--ships", "absent.json"], /absent\.json/],
    [["--ships", "typo.json"], /typo\.json.*mine.*thrsut.*thrust/],
    [["--ships", "huge.json"], /huge\.json.*1 MiB/],
    [["--replay", "typo.json"], /typo\.json.*replay/],
    ...(process.platform === "linux" ? [[[], /no display/]] : []),
  ]) {
    const { status, stderr } = run(...args);
    assert.match(stderr, cause);
    assert.equal(status, 2, stderr);
  }
  assert.match(run("--version").stdout, /^ramjet \d+\.\d+/);
  assert.match(run("--help").stdout, /--ships <FILE>/);
});

/** Installs both programs from a source, and runs them outside the checkout. */
async function assertInstalls(t, ...source) {
  const root = temporaryFolder();
  // Links to the dev profile's files spare a second build of every dependency. The game itself is compiled
  // afresh, because another opt-level gives its files other names.
  const target = mkdtempSync(join(TARGET, "install-"));
  t.after(() => rmSync(target, { recursive: true }));
  mkdirSync(join(target, "debug"));
  execFileSync("cp", ["-al", ".fingerprint", "build", "deps", join(target, "debug")], { cwd: join(TARGET, "debug") });
  const unoptimised = ["--debug", "--config", "profile.dev.package.ramjet.opt-level=0"];
  const options = ["--locked", "--quiet", ...unoptimised, "--root", root, "--target-dir", target];
  execFileSync("cargo", ["install", ...source, ...options], { cwd: root, env: { ...process.env, CARGO_INCREMENTAL: "0" } });
  const line = execFileSync(join(root, "bin/ramjet-sim"), ["play", "--mode", "expedition", "--seed", "1", "--ticks", "60"], { cwd: root });
  assert.equal(JSON.parse(line).ticks, 60);
  await assertPlays(t, join(root, "bin/ramjet"));
}

test("a copy installed from a git URL plays outside the checkout", ON_LINUX, (t) =>
  assertInstalls(t, "--git", pathToFileURL(ROOT).href));

test("the package holds only sources, and a copy installed from it plays", ON_LINUX, async (t) => {
  const folder = temporaryFolder();
  execFileSync("cargo", ["package", "--locked", "--quiet", "--no-verify", "--allow-dirty", "--target-dir", folder], { cwd: ROOT });
  const crate = readdirSync(join(folder, "package")).find((name) => name.endsWith(".crate"));
  const files = execFileSync("tar", ["-xvzf", join("package", crate), "--strip-components=1"], { cwd: folder, encoding: "utf8" });
  const isNeeded = (file) => /^[^/]+\/(src\/.+\.(rs|json|frag|vert)|Cargo\..+|ships\.json|README\.md|\.cargo_vcs_info\.json)$/.test(file);
  assert.deepEqual(files.trim().split("\n").filter((file) => !isNeeded(file)), []);
  await assertInstalls(t, "--path", folder);
});
