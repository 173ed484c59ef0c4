// Plays the game in a page with real input events. Positions are in the game's CSS px.

import assert from "node:assert/strict";

const FRAMES_PER_LOOK = 2;

export class Driver {
  #fingers = new Map();
  #session;

  /** `frame` is the game's document, and `origin` its top left corner in `page`. */
  constructor(profile, page, frame = page.mainFrame(), origin = [0, 0]) {
    Object.assign(this, { profile, page, frame, origin, keyboard: page.keyboard, close: profile.close });
  }

  /** Waits for the Play button and presses it. */
  async play() {
    await this.frame.waitForSelector("#play:enabled, #error:visible", { state: "attached" });
    assert.ok(await this.frame.isHidden("#error"), await this.frame.textContent("#error"));
    const box = await this.frame.evaluate(() => document.getElementById("play").getBoundingClientRect().toJSON());
    if (this.profile.device === "keyboard") await this.frame.press("#play", "Enter");
    else await this.pressAt(box.x + box.width / 2, box.y + box.height / 2);
    await this.frame.waitForSelector("body.playing", { state: "attached" });
    await this.frames(2);
  }

  /** Reloads the page, with another query if one is given, and presses Play. */
  async reload(query) {
    const url = new URL(this.frame.url());
    if (query !== undefined) url.search = `debug&${query}`;
    if (url.href === this.page.url()) await this.page.reload();
    else await this.frame.goto(url.href);
    await this.play();
  }

  /** Calls `window.ramjet`'s hook of that name. */
  hook(name, ...args) {
    return this.frame.evaluate((call) => ramjet.call(...call), [name, ...args]);
  }

  state() {
    return this.hook("state");
  }

  /** Runs ticks at once, without drawing them, flown by `bot` if one is named. Returns the tick reached. */
  advance(ticks, bot) {
    return this.hook("advance", ticks, bot);
  }

  /** Lets the game run, and returns the first state that `holds`. */
  async waitFor(holds, what = String(holds)) {
    const deadline = Date.now() + this.profile.patience;
    for (;;) {
      const state = await this.state();
      if (await Promise.resolve(state).then(holds).catch(ignoreMissingField)) return state;
      assert.ok(Date.now() < deadline, `never saw ${what}; the last state was ${JSON.stringify(state)}`);
      await this.frames(FRAMES_PER_LOOK);
    }
  }

  waitForScreen(screen) {
    return this.waitFor((state) => state.screen === screen, `the screen "${screen}"`);
  }

  async waitTicks(ticks) {
    const { tick } = await this.state();
    return this.waitFor((state) => state.tick >= tick + ticks, `${ticks} more ticks`);
  }

  /** Lets the game draw so many frames, each `milliseconds` after the last. */
  frames(count = 1, milliseconds) {
    return this.frame.evaluate((args) => window.probe.frames(...args), [count, milliseconds]);
  }

  /** Waits until every button takes presses, which a new one does not for 0.3 s. */
  async waitOutGuard() {
    await this.frames(2);
    await this.waitFor((state) => state.buttons.every((button) => button.ready));
  }

  /** Waits until one of the game's buttons, named by id or pattern, takes presses. Returns its centre. */
  async findButton(id) {
    const matches = (button) => (id.test ? id.test(button.id) : button.id === id);
    const find = (state) => state.buttons.find((button) => matches(button) && button.ready);
    const { x, y, w, h } = find(await this.waitFor(find, `the button "${id}"`));
    return [x + w / 2, y + h / 2];
  }

  /** Taps or clicks one of the game's buttons. */
  async press(id) {
    await this.pressAt(...(await this.findButton(id)));
    await this.frames(2);
  }

  /** A tap or a click, by the test's device, that is held for so many frames. */
  async pressAt(x, y, frames = 2) {
    const byTouch = this.profile.device === "touch";
    await (byTouch ? this.touchDown("tap", x, y) : this.mouseMove(x, y).then(() => this.mouseDown()));
    await this.frames(frames);
    await (byTouch ? this.touchUp("tap") : this.mouseUp());
  }

  /** Presses and releases a key, named as in `KeyboardEvent.code`. To hold one, use `keyboard.down`. */
  async key(code) {
    await this.keyboard.press(code);
    await this.frames(2);
  }

  mouseMove(x, y) {
    return this.page.mouse.move(...this.#onPage(x, y));
  }

  mouseDown() {
    return this.page.mouse.down();
  }

  mouseUp() {
    return this.page.mouse.up();
  }

  /** Each finger has a name of the test's choosing. */
  touchDown(finger, x, y) {
    const taken = [...this.#fingers.values()].map(({ id }) => id);
    this.#fingers.set(finger, { id: Math.max(0, ...taken) + 1 });
    return this.#placeFinger("touchStart", finger, x, y);
  }

  touchMove(finger, x, y) {
    return this.#placeFinger("touchMove", finger, x, y);
  }

  touchUp(finger) {
    const lifted = this.#fingers.get(finger);
    this.#fingers.delete(finger);
    return this.devTools("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [lifted] });
  }

  /** The system takes every finger away, as when a call comes in. */
  touchCancel() {
    this.#fingers.clear();
    return this.devTools("Input.dispatchTouchEvent", { type: "touchCancel", touchPoints: [] });
  }

  /** Drops a text file on the game. */
  drop(text) {
    return this.frame.evaluate((contents) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([contents], "dropped.replay"));
      window.glcanvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, text);
  }

  async resize([width, height]) {
    await this.page.setViewportSize({ width, height });
    // The new size takes some of the browser's own frames to reach an embedded page.
    for (let waited = 0; waited < 3; waited++) await this.frames(1);
  }

  /** Paints for a moment, even if the test does not, and saves the picture if a path is given. */
  async screenshot(path, options) {
    const setPaint = (paint) => this.frame.evaluate((on) => (window.probe.paint = on), paint);
    const painted = await this.frame.evaluate(() => window.probe.paint);
    await setPaint(true);
    await this.frames(1);
    await this.frame.evaluate(() => window.probe.drawnFrame());
    // With painting off again, the canvas keeps the last picture.
    await setPaint(painted);
    return this.page.screenshot({ path, ...options });
  }

  /** How many pixels of the next frame have a colour, from 0 to 255, and a place that `matches`. */
  async countPixels(matches) {
    const [bytes, width, height] = await this.frame.evaluate(async () => {
      const painted = window.probe.paint;
      window.probe.paint = true;
      // This goes on straight after the game's frame, before the picture is cleared.
      await window.probe.drawnFrame();
      window.probe.paint = painted;
      const gl = window.glcanvas.getContext("webgl");
      const pixels = new Uint8Array(gl.canvas.width * gl.canvas.height * 4);
      gl.readPixels(0, 0, gl.canvas.width, gl.canvas.height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      return [pixels, gl.canvas.width, gl.canvas.height];
    });
    let count = 0;
    for (let at = 0; at < bytes.length; at += 4) {
      const [x, y] = [(at / 4) % width, height - 1 - Math.floor(at / 4 / width)];
      count += matches({ r: bytes[at], g: bytes[at + 1], b: bytes[at + 2], x, y });
    }
    return count;
  }

  /** Sends a command of the Chrome DevTools protocol. */
  async devTools(method, parameters) {
    this.#session ??= this.profile.context.newCDPSession(this.page);
    return (await this.#session).send(method, parameters);
  }

  #onPage(x, y) {
    return [x + this.origin[0], y + this.origin[1]];
  }

  #placeFinger(type, finger, x, y) {
    const [pageX, pageY] = this.#onPage(x, y);
    Object.assign(this.#fingers.get(finger), { x: pageX, y: pageY });
    return this.devTools("Input.dispatchTouchEvent", { type, touchPoints: [...this.#fingers.values()] });
  }
}

/** A state has no `ship` outside a flight, which means "not yet" to a test that waits for one. */
function ignoreMissingField(error) {
  if (!(error instanceof TypeError)) throw error;
}

/** Colours for `countPixels`. */
export const isPlayerCyan = ({ r, g, b }) => r < 140 && g > 200 && b > 220;
export const isHeatOrange = ({ r, g, b }) => r > 220 && g > 90 && g < 190 && b < 100;
