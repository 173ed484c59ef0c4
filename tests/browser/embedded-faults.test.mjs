// The embedded game plays on, or says plainly why it cannot, when the browser lets it down.

import assert from "node:assert/strict";
import { test } from "node:test";

import { isPlayerCyan } from "./driver.mjs";
import { openEmbedded } from "./embed.mjs";

const OTHER_GAME = { "other-game.save": "level 9" };

const stored = (game) => game.frame.evaluate(() => ({ ...localStorage }));
const sawNotice = (game, pattern) => game.waitFor((state) => state.notices.some((text) => pattern.test(text)));

async function assertFlies(game) {
  await game.keyboard.down("ArrowRight");
  await game.waitFor((state) => state.ship.thrusting && state.ship.speed > 50);
  await game.keyboard.up("ArrowRight");
  assert.ok(await game.frame.isHidden("#error"));
}

async function openSettings(game) {
  await game.press("pause");
  await game.press("settings");
  await game.waitForScreen("settings");
}

async function assertSays(game, pattern) {
  await game.frame.waitForSelector("#error");
  assert.match(await game.frame.textContent("#error-message"), pattern);
}

test("play goes on, with a notice, where storage throws", async (t) => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  const game = await openEmbedded(t, { before });
  await sawNotice(game, /Saving is not available/);
  await assertFlies(game);
});

test("play goes on, with a notice, where another game has filled the storage", async (t) => {
  const before = () => {
    if (window === top) return;
    for (let size = 1 << 22, part = 0; size >= 1; part++) {
      try {
        localStorage.setItem(`other-game.${part}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
    window.keysAtStart = Object.keys(localStorage).sort();
  };
  const game = await openEmbedded(t, { before });
  await sawNotice(game, /Storage is full/);
  await assertFlies(game);
  const [keys, keysAtStart] = await game.frame.evaluate(() => [Object.keys(localStorage).sort(), window.keysAtStart]);
  assert.deepEqual(keys, keysAtStart);
});

test("junk in storage is set aside, with a notice, and other games' keys are untouched", async (t) => {
  const junk = '{"version": 1, "data": \ud800 not a save';
  const game = await openEmbedded(t, { storage: { ...OTHER_GAME, "ramjet.settings": junk } });
  await sawNotice(game, /damaged/);
  await assertFlies(game);
  await game.press("pause");
  const entries = Object.entries(await stored(game));
  assert.deepEqual(Object.fromEntries(entries.filter(([key]) => !key.startsWith("ramjet."))), OTHER_GAME);
  assert.ok(entries.some(([key, text]) => key.startsWith("ramjet.aside.") && text.endsWith("not a save")));
});

test("two tabs keep each other's changes", async (t) => {
  const first = await openEmbedded(t, { size: [1000, 700] });
  await openSettings(first);
  const second = await first.openTab();
  await openSettings(second);
  await second.press("left-handed");
  await first.page.bringToFront();
  await first.press("high-contrast");
  const { data } = JSON.parse((await stored(second))["ramjet.settings"]);
  assert.deepEqual([data.leftHanded, data.highContrast], [true, true]);
});

test("the game plays without Web Audio", async (t) => {
  await assertFlies(await openEmbedded(t, { before: () => delete window.AudioContext }));
});

test("the game plays while sound is locked, and tries the lock again at each gesture", async (t) => {
  const before = () => {
    window.unlockAttempts = 0;
    Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "suspended" });
    AudioContext.prototype.resume = () => {
      window.unlockAttempts++;
      return Promise.reject(new DOMException("Not allowed", "NotAllowedError"));
    };
  };
  const game = await openEmbedded(t, { before });
  const attempts = () => game.frame.evaluate(() => window.unlockAttempts);
  const atStart = await attempts();
  await assertFlies(game);
  assert.ok((await attempts()) > atStart);
});

test("gamepad, vibration, full screen and clipboard calls may all throw", async (t) => {
  const before = () => {
    const refuse = () => {
      throw new DOMException("Disallowed by permissions policy", "SecurityError");
    };
    Object.assign(Navigator.prototype, { getGamepads: refuse, vibrate: refuse });
    Element.prototype.requestFullscreen = Document.prototype.execCommand = refuse;
    Object.defineProperty(navigator, "clipboard", { get: refuse });
  };
  const game = await openEmbedded(t, { before, size: [1000, 700] });
  await assertFlies(game);
  await openSettings(game);
  await game.press("fullscreen");
  await sawNotice(game, /Full screen is not allowed/);
  await game.press("export-text");
  await game.frame.click("#dialog-accept");
  await game.frame.waitForSelector("#dialog-hint:has-text('copy it yourself')");
  await game.frame.click("#dialog-close");
  await game.key("Escape");
  await game.press("resume");
  await assertFlies(game);
});

test("text can be copied out of and pasted into a frame that may not use the clipboard API", async (t) => {
  const game = await openEmbedded(t, { size: [1000, 700] });
  await openSettings(game);
  await game.press("export-text");
  const save = await game.frame.inputValue("#dialog-text");
  await game.frame.click("#dialog-accept");
  await game.frame.click("#dialog-close");
  await game.press("import-text");
  await game.keyboard.press("ControlOrMeta+V");
  assert.equal(await game.frame.inputValue("#dialog-text"), save);
  await game.frame.click("#dialog-accept");
  await sawNotice(game, /imported\.$/);
});

test("a tab that is hidden for ten minutes saves at once, and comes back paused where it was", async (t) => {
  const game = await openEmbedded(t);
  const setHidden = (hidden) =>
    game.frame.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await game.keyboard.down("KeyD");
  await game.waitFor((state) => state.ship.speed > 50);
  const [{ tick, ship }, storedBefore] = [await game.state(), await stored(game)];
  await setHidden(true);
  assert.notDeepEqual(await stored(game), storedBefore, "a hidden tab gets no frame in which to save");
  await setHidden(false);
  await game.frames(1, 600_000);
  const back = await game.state();
  assert.deepEqual([back.paused, back.tick, back.ship.x], [true, tick, ship.x]);
  await game.press("resume");
  assert.equal((await game.waitTicks(2)).ship.thrusting, false);
});

test("a lost WebGL context keeps the run, and the picture comes back with it", async (t) => {
  const game = await openEmbedded(t);
  await assertFlies(game);
  await game.frame.evaluate(() => {
    window.loser = window.glcanvas.getContext("webgl").getExtension("WEBGL_lose_context");
    window.loser.loseContext();
  });
  await assertSays(game, /Your run is kept/);
  const { tick } = await game.state();
  await game.frame.evaluate(() => window.loser.restoreContext());
  await game.frame.waitForSelector("#error", { state: "hidden" });
  await game.waitFor((state) => state.paused && state.tick === tick);
  await game.press("resume");
  await assertFlies(game);
  assert.ok((await game.countPixels(isPlayerCyan)) > 20, "no cyan ship is drawn");
});

test("without WebGL the page says so", async (t) => {
  const before = () => (HTMLCanvasElement.prototype.getContext = () => null);
  const game = await openEmbedded(t, { before, play: false, allowErrors: /needs WebGL/ });
  await assertSays(game, /needs WebGL/);
  assert.ok(await game.frame.isDisabled("#play"));
});

for (const [what, file, damage] of [
  ["a missing wasm file", ".wasm", () => ({ status: 404, body: "" })],
  ["a wasm file that is cut short", ".wasm", ({ body }) => ({ body: body.subarray(0, 50_000) })],
  ["a missing script", "main.js", () => ({ status: 404, body: "" })],
]) {
  test(`${what} gets a plain message`, async (t) => {
    const alter = (path, reply) => path.endsWith(file) && Object.assign(reply, damage(reply));
    const game = await openEmbedded(t, { alter, play: false, allowErrors: /404|could not be/ });
    await assertSays(game, /could not be (down)?loaded/);
    assert.ok(await game.frame.isDisabled("#play"));
  });
}

test("a panic gets a plain message, and the run can be continued after a reload", async (t) => {
  const game = await openEmbedded(t, { allowErrors: /hit a bug/ });
  await game.waitFor((state) => state.tick > 180);
  await assert.rejects(game.hook("panic"), /stopped/);
  await assertSays(game, /hit a bug/);
  assert.match(await game.frame.textContent("#error-detail"), /panicked at src/);
  await game.reload("");
  await game.press("continue");
  await game.waitForScreen("play");
});

test("wasm with the wrong content type still runs", async (t) => {
  const alter = (path, reply) => path.endsWith(".wasm") && (reply.headers["Content-Type"] = "text/plain");
  await assertFlies(await openEmbedded(t, { alter }));
});

test("no request leaves the game's own folder", async (t) => {
  const game = await openEmbedded(t);
  await assertFlies(game);
  await openSettings(game);
  const [hostPage, ...requests] = game.requests;
  assert.equal(hostPage, game.page.url());
  assert.ok(requests.some((url) => url.endsWith(".wasm")));
  assert.deepEqual(requests.filter((url) => !url.startsWith(game.site.url)), []);
});
