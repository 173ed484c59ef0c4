// Sound in the built site, measured where it leaves the Web Audio graph.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, openGame } from "./harness.mjs";

/** Runs in the page: keeps the game's samples, and puts a meter on what reaches the speakers. */
function wiretap() {
  const tap = (window.tap = { buffers: [], loops: 0 });
  window.AudioBuffer = class extends AudioBuffer {
    constructor(options) {
      super(options);
      tap.buffers.push(this);
    }
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode && this.context instanceof AudioContext) {
      tap.context = this.context;
      tap.meter = connect.call(this, new AnalyserNode(this.context, { fftSize: 8192 }));
    }
    if (this.loop) {
      tap.loops++;
      this.addEventListener("ended", () => tap.loops--);
    }
    return connect.call(this, target);
  };
  tap.peakOf = (samples) => samples.reduce((peak, sample) => Math.max(peak, Math.abs(sample)), 0);
  tap.peak = () => {
    const samples = new Float32Array(8192);
    tap.meter?.getFloatTimeDomainData(samples);
    return tap.peakOf(samples);
  };
  /** Renders two seconds through the game's own graph, and returns the left channel. */
  tap.render = async (play) => {
    const { Graph } = await import("/audio.js");
    const context = new OfflineAudioContext(2, 96000, 48000);
    const graph = new Graph(context);
    graph.setMix(1, 1, 20000);
    play(graph);
    return (await context.startRendering()).getChannelData(0);
  };
}

const until = (game, condition) => game.page.waitForFunction(condition, null, { polling: 50 });

function setHidden(game, hidden) {
  return game.page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}

test("sound in a flight", async (t) => {
  const game = await openGame(t, { query: "mode=expedition&seed=1", before: wiretap, play: false, realTime: true });
  // The site's scripts are bundled, so the graph that is rendered offline comes from its source.
  await game.page.route("**/audio.js", (route) => route.fulfill({ path: join(ROOT, "web/audio.js") }));

  await t.test("starts with the Play button, and not before", async () => {
    await game.page.waitForSelector("#play:enabled");
    assert.equal(await game.page.evaluate(() => window.tap.context), undefined);
    await game.play();
    await until(game, () => window.tap.peak() > 0.02);
  });

  await t.test("the engine runs for as long as thrust is held", async () => {
    await game.keyboard.down("KeyW");
    await until(game, () => window.tap.loops > 0);
    await game.keyboard.up("KeyW");
    await until(game, () => window.tap.loops === 0);
  });

  await t.test("a hidden tab is silent until it is shown", async () => {
    await setHidden(game, true);
    await until(game, () => window.tap.context.state === "suspended");
    await setHidden(game, false);
    await until(game, () => window.tap.context.state === "running");
  });

  await t.test("a later gesture unlocks sound that the system took away", async () => {
    await game.page.evaluate(() => window.tap.context.suspend());
    await game.key("KeyZ");
    await until(game, () => window.tap.context.state === "running");
  });

  await t.test("a gesture replaces a context that says it runs while its clock stands still", async () => {
    await game.page.evaluate(() => {
      window.frozen = Object.defineProperty(window.tap.context, "currentTime", { value: window.tap.context.currentTime });
    });
    await game.waitFor(async () => {
      await game.key("KeyZ");
      return game.page.evaluate(() => window.tap.context !== window.frozen);
    });
    await until(game, () => window.frozen.state === "closed" && window.tap.peak() > 0.02);
  });

  await t.test("sixty samples at once, too loud, stay under full scale", async () => {
    await until(game, () => window.tap.buffers.length > 60);
    const peak = await game.page.evaluate(async () => {
      const [room, ...samples] = window.tap.buffers;
      const sound = await window.tap.render((graph) => {
        graph.setRoom(room);
        samples.forEach((sample) => graph.play(sample, { music: false, start: 0.5, seconds: 1, pitch: 1, gain: 1.5, pan: -1 }));
      });
      return window.tap.peakOf(sound);
    });
    assert.ok(peak > 0.5 && peak < 0.98, `the peak is ${peak}`);
  });

  await t.test("a note and a forgotten loop have the native level, and fade without a click", async () => {
    const results = await game.page.evaluate(async () => {
      const tone = new AudioBuffer({ length: 96000, sampleRate: 48000 });
      tone.copyToChannel(Float32Array.from({ length: 96000 }, (_, at) => 0.2 * Math.sin((at * Math.PI) / 100)), 0);
      const note = (graph) => graph.play(tone, { music: true, start: 0, seconds: 0.501, pitch: 1, gain: 1, pan: 0 });
      const sounds = [await window.tap.render(note), await window.tap.render((graph) => graph.hold(tone, 1, 1))];
      return sounds.map((sound) => ({
        level: window.tap.peakOf(sound.subarray(21000, 24000)),
        step: window.tap.peakOf(sound.subarray(1).map((sample, at) => sample - sound[at])),
        end: window.tap.peakOf(sound.subarray(48000)),
      }));
    });
    // The tone, the master gain, and the centre of an equal-power pan.
    const expected = 0.2 * 1.4 * Math.SQRT1_2;
    for (const { level, step, end } of results) {
      assert.ok(Math.abs(level / expected - 1) < 0.03, `the level is ${level}`);
      assert.ok(step < 1.1 * expected * (Math.PI / 100), `it jumps by ${step}`);
      assert.ok(end < 1e-4, `${end} is left`);
    }
  });
});

test("the game plays on when every sound fails", async (t) => {
  const before = () => {
    window.failures = 0;
    AudioBufferSourceNode.prototype.start = () => {
      window.failures++;
      throw new Error("the device is gone");
    };
  };
  const game = await openGame(t, { query: "mode=expedition&seed=1", before, realTime: true });
  await game.keyboard.down("KeyW");
  await until(game, () => window.failures > 5);
  await game.waitTicks(30);
});
