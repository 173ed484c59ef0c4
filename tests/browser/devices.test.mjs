// The devices, layouts, displays and files that people really have.

import assert from "node:assert/strict";
import { test } from "node:test";

import { openGame } from "./harness.mjs";

const FLIGHT = "mode=expedition&seed=1";
const [ALT, CTRL, COMMAND, SHIFT] = [1, 2, 4, 8];

/** Presses the key at `code`'s position, on a layout that prints `key` there. */
async function strike(game, code, key, modifiers = 0) {
  for (const type of ["keyDown", "keyUp"]) await game.devTools("Input.dispatchKeyEvent", { type, code, key, modifiers });
  await game.frames(2);
}

async function answer(game, button, field, text) {
  await game.press(button);
  await game.page.fill(field, text);
  await game.page.click("#dialog-accept");
  await game.page.waitForSelector("#dialog", { state: "hidden" });
  await game.frames(3);
}

function plugInPedals() {
  const buttons = Array.from({ length: 12 }, (_, index) => ({ pressed: index === 7, value: Number(index === 7) }));
  window.pads = [{ index: 0, id: "pedals", connected: true, mapping: "", axes: [-1, 0, 1, 1], buttons }];
  navigator.getGamepads = () => window.pads;
}

test("pedals count only while they are moved, and losing them in flight pauses", async (t) => {
  const game = await openGame(t, { query: FLIGHT, before: plugInPedals });
  const faces = (heading) => game.waitFor(({ ship }) => Math.abs(ship.heading - heading) < 20);
  const pedal = (value) => game.page.evaluate((to) => (window.pads[0].axes[0] = to), value);
  const { ship } = await game.waitTicks(30);
  assert.deepEqual([ship.heading, ship.thrusting], [0, false]);
  await pedal(1);
  await faces(90);
  // The pedal stays down, and the mouse takes the ship back.
  await game.mouseMove(320, 350);
  await faces(180);
  await pedal(-1);
  assert.ok(Math.abs((await game.waitTicks(30)).ship.heading - 180) < 20);
  await pedal(1);
  await faces(90);
  await game.page.evaluate(() => (window.pads = [null]));
  await game.waitFor((state) => state.paused);
});

test("shortcuts follow the letter, and no chord is its key's plain action", async (t) => {
  const game = await openGame(t, { query: "mode=shipyard", device: "keyboard" });
  await game.waitOutGuard();
  const design = async () => (await game.state()).blueprint;
  const whole = await design();
  await game.key("ArrowUp");
  for (const modifiers of [CTRL, ALT, COMMAND, CTRL | ALT]) {
    for (const letter of "xrt") await strike(game, `Key${letter.toUpperCase()}`, letter, modifiers);
    await strike(game, "Delete", "Delete", modifiers);
  }
  assert.equal(await design(), whole);
  await strike(game, "KeyX", "x");
  const erased = await design();
  assert.notEqual(erased, whole);
  for (const [layout, code, key, modifiers, expected] of [
    ["QWERTZ", "KeyY", "z", CTRL, whole],
    ["QWERTZ", "KeyZ", "y", CTRL, erased],
    ["US", "KeyZ", "z", ALT, erased],
    ["US", "KeyZ", "z", COMMAND, whole],
    ["US", "KeyZ", "Z", COMMAND | SHIFT, erased],
    ["Russian", "KeyZ", "я", CTRL, whole],
    ["Dvorak", "KeyB", "x", 0, erased],
    ["AZERTY", "KeyW", "z", 0, whole],
    // That Z was in Up's place, and has not moved the cursor.
    ["AZERTY", "KeyX", "x", 0, erased],
  ]) {
    await strike(game, code, key, modifiers);
    assert.equal(await design(), expected, `${key} on ${layout}`);
  }
});

test("a display at 30 fps keeps its picture, and a paused game rests until it is touched", async (t) => {
  // A frame's work takes no time here, however busy the machine is.
  const game = await openGame(t, { query: FLIGHT, pixelRatio: 2, before: () => (performance.now = () => 0) });
  const drawn = async (count) => {
    const { frames } = await game.state();
    await game.frames(count);
    return (await game.state()).frames - frames;
  };
  await game.frames(200, 1000 / 30);
  assert.equal(await drawn(60), 60);
  await game.key("KeyP");
  await game.frames(600);
  assert.equal(await drawn(60), 10);
  await game.mouseMove(5, 5);
  assert.equal(await drawn(30), 30);
  assert.deepEqual([(await game.state()).quality, await game.page.evaluate(() => window.glcanvas.width)], [1, 1280]);
});

test("no vertex buffer is written twice within three frames", async (t) => {
  const game = await openGame(t, { query: "mode=shipyard" });
  const [writes, buffers] = await game.page.evaluate(async () => {
    const [gl, written] = [window.glcanvas.getContext("webgl"), []];
    gl.bufferSubData = () => written.push(gl.getParameter(gl.ARRAY_BUFFER_BINDING));
    await window.probe.frames(3);
    return [written.length, new Set(written).size];
  });
  assert.ok(writes >= 6);
  assert.equal(buffers, writes);
});

test("names in any script are drawn as themselves, and an input method's Enter keeps the dialog open", async (t) => {
  const game = await openGame(t, { query: "mode=shipyard" });
  await game.press("designs");
  const inks = new Set();
  const names = ["Оса", "Жук", "Αλφ", "Ωμέ", "eee", "ééé", "èèè"];
  // The first comes again, to show that nothing but the name changes the count.
  for (const name of [...names, names[0]]) {
    await answer(game, "rename", "#dialog-line", name);
    await game.waitFor((state) => state.designs[0] === name);
    const card = (await game.state()).buttons.find(({ id }) => id === "design-0");
    const onCard = (x, y) => x > card.x + 95 && x < card.x + card.w - 8 && y > card.y + 6 && y < card.y + 36;
    inks.add(await game.countPixels(({ r, x, y }) => r > 200 && onCard(x, y)));
  }
  assert.equal(inks.size, names.length, "each name must have a look of its own");

  await game.press("rename");
  await game.devTools("Input.dispatchKeyEvent", { type: "rawKeyDown", code: "Enter", key: "Enter", windowsVirtualKeyCode: 229 });
  assert.ok(await game.page.isVisible("#dialog"));
  await game.keyboard.press("Enter");
  assert.ok(await game.page.isHidden("#dialog"));
});

for (const [device, gesture] of [["mouse", "pointerup"], ["touch", "touchend"]]) {
  test(`by ${device}, the file picker opens within the gesture's own event`, async (t) => {
    const before = () => (HTMLInputElement.prototype.click = () => (window.pickedIn = window.event?.type));
    const game = await openGame(t, { query: "mode=shipyard", device, before });
    for (const id of ["back", "replays", "open-file"]) await game.press(id);
    assert.equal(await game.page.evaluate(() => window.pickedIn), gesture);
  });
}

test("ships.json reads in UTF-16, and is refused in Windows-1252", async (t) => {
  const text = '{"ships": [\n{"id": "cafe", "name": "Café"}]}';
  let body = Buffer.from(`\ufeff${text}`, "utf16le");
  const alter = (path, reply) => path.endsWith("ships.json") && Object.assign(reply, { body });
  const game = await openGame(t, { query: "mode=expedition&ship=cafe", alter });
  assert.match(await game.hook("replay"), /Café/);
  body = Buffer.from(text.replace("é", "\ufffd"));
  await game.reload("mode=expedition&ship=cafe&seed=2");
  assert.doesNotMatch((await game.state()).screen, /broken/);
  body = Buffer.from(text, "latin1");
  await game.reload();
  const { problem } = await game.waitForScreen("broken-ships");
  assert.equal(problem, "ships.json: line 2: the text is not UTF-8; save the file in that encoding");
});

test("a player with much to lose has the storage kept, and is reminded once to export", async (t) => {
  const storage = { "ramjet.career": JSON.stringify({ version: 1, data: { taught: true, records: { runs: 12 } } }) };
  const before = () => navigator.storage && (navigator.storage.persist = async () => (window.askedToKeep = true));
  const game = await openGame(t, { storage, before });
  assert.match((await game.waitForScreen("menu")).notices.join(), /Export your save/);
  await game.reload();
  assert.deepEqual((await game.waitForScreen("menu")).notices, []);
  assert.ok(await game.page.evaluate(() => window.askedToKeep));
});

test("a browser that is too old is told so, and downloads no game", async (t) => {
  const asked = [];
  const game = await openGame(t, { play: false, before: () => delete window.HTMLDialogElement, alter: (path) => asked.push(path) });
  assert.match(await game.page.innerText("#error"), /too old.*Safari 15\.4/);
  assert.ok(!asked.some((path) => path.endsWith(".wasm")));
});
