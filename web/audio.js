// Plays the game's synthesised samples through Web Audio. The game decides what sounds and when;
// this file owns the graph, which src/client/platform/speakers/mixer.rs mirrors for the native window:
//
//   music voices -> low-pass -> music bus --+-----------+-> limiter -> soft clip -> speakers
//   effects and loops -------> effects bus -+-> room ---+

const SAMPLE_RATE = 48000;
// Time constants, in seconds.
const RELEASE = 0.025;
const SONG_FADE = 0.12;
const LOOP_GLIDE = 0.02;
const MIX_GLIDE = 0.05;
// A loop that has not been asked for in this many seconds fades.
const LOOP_LEASE = 0.5;
const MUSIC_ROOM = 0.3;
const EFFECTS_ROOM = 0.16;
const MASTER_GAIN = 1.4;
const LIMITER = { threshold: -4, knee: 0, ratio: 20, attack: 0.002, release: 0.15 };
// The compressor turns everything up by 0.6 of what it would take off a full-scale signal. This undoes that.
const LIMITER_TRIM = 10 ** ((0.6 * LIMITER.threshold * (1 - 1 / LIMITER.ratio)) / 20);
// What gets past the limiter is untouched up to the knee, and bends toward the ceiling above it.
const CLIP_KNEE = 0.75;
const CLIP_CEILING = 0.97;
const CLIP_RANGE = 2;
// Browsers differ in which of these count as the gesture that allows sound.
const GESTURES = ["pointerdown", "pointerup", "touchend", "click", "keydown"];
// A context whose clock stands still for this long, though it should run, is given up.
const STALL_MILLISECONDS = 1000;

/** @type {Graph | undefined} The one that is playing. */
let graph;

/** All that the game sounds, as a stream, until `close`. Null if it is silent, since that would stall a recorder. */
export function tapSound() {
  if (graph?.context.state !== "running") return null;
  const { output, context } = graph;
  const tap = new MediaStreamAudioDestinationNode(/** @type {AudioContext} */ (context));
  output.connect(tap);
  return { tracks: tap.stream.getTracks(), close: () => output.disconnect(tap) };
}

/** The nodes between a sample and the speakers. */
export class Graph {
  /** @param {BaseAudioContext} context */
  constructor(context) {
    this.context = context;
    /** @type {Map<AudioBuffer, {source: AudioBufferSourceNode, level: GainNode}>} */
    this.loops = new Map();
    this.master = new GainNode(context, { gain: MASTER_GAIN });
    this.output = this.master
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new GainNode(context, { gain: LIMITER_TRIM / CLIP_RANGE }))
      .connect(new WaveShaperNode(context, { curve: softClipCurve() }));
    this.output.connect(context.destination);
    this.roomSend = new GainNode(context, { channelCount: 1, channelCountMode: "explicit" });
    this.music = this.addBus(MUSIC_ROOM);
    this.effects = this.addBus(EFFECTS_ROOM);
    this.muffle = new BiquadFilterNode(context, { frequency: 20000, Q: -3 });
    this.muffle.connect(this.music);
    this.song = this.addSong();
  }

  /** Each song has a node of its own, so that it can fade while the next one starts. */
  addSong() {
    const song = new GainNode(this.context);
    song.connect(this.muffle);
    return song;
  }

  endSong() {
    const ended = this.song;
    ended.gain.setTargetAtTime(0, this.context.currentTime, SONG_FADE);
    setTimeout(() => ended.disconnect(), 1000 * 10 * SONG_FADE);
    this.song = this.addSong();
  }

  /** @param {number} roomShare */
  addBus(roomShare) {
    const bus = new GainNode(this.context, { gain: 0 });
    bus.connect(this.master);
    bus.connect(new GainNode(this.context, { gain: roomShare })).connect(this.roomSend);
    return bus;
  }

  /** @param {AudioBuffer} buffer The room's impulse response. */
  setRoom(buffer) {
    this.roomSend.connect(new ConvolverNode(this.context, { disableNormalization: true, buffer })).connect(this.master);
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {{music: boolean, start: number, seconds: number, pitch: number, gain: number, pan: number}} voice
   */
  play(buffer, { music, start, seconds, pitch, gain, pan }) {
    const from = Math.max(start, this.context.currentTime);
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: pitch });
    const level = new GainNode(this.context, { gain });
    const panner = new StereoPannerNode(this.context, { pan });
    source.connect(level).connect(panner).connect(music ? this.song : this.effects);
    source.onended = () => panner.disconnect();
    level.gain.setTargetAtTime(0, from + seconds, RELEASE);
    source.start(from);
    source.stop(from + seconds + 7 * RELEASE);
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} gain
   * @param {number} pitch
   */
  hold(buffer, gain, pitch) {
    const now = this.context.currentTime;
    const { source, level } = this.loops.get(buffer) ?? this.startLoop(buffer, pitch);
    source.playbackRate.setTargetAtTime(pitch, now, LOOP_GLIDE);
    // Only the fade of the last lease lies this far ahead. The glide that is under way must stay.
    level.gain.cancelScheduledValues(now + LOOP_GLIDE);
    level.gain.setTargetAtTime(gain * Math.SQRT1_2, now, LOOP_GLIDE);
    level.gain.setTargetAtTime(0, now + LOOP_LEASE, LOOP_GLIDE);
    if (gain === 0) {
      source.stop(now + 7 * LOOP_GLIDE);
      this.loops.delete(buffer);
    }
  }

  /**
   * @param {AudioBuffer} buffer
   * @param {number} pitch
   */
  startLoop(buffer, pitch) {
    const source = new AudioBufferSourceNode(this.context, { buffer, loop: true, playbackRate: pitch });
    const level = new GainNode(this.context, { gain: 0 });
    source.connect(level).connect(this.effects);
    source.onended = () => level.disconnect();
    source.start();
    const loop = { source, level };
    this.loops.set(buffer, loop);
    return loop;
  }

  /**
   * @param {number} music
   * @param {number} effects
   * @param {number} musicCutoff In hertz.
   */
  setMix(music, effects, musicCutoff) {
    const now = this.context.currentTime;
    this.music.gain.setTargetAtTime(music, now, MIX_GLIDE);
    this.effects.gain.setTargetAtTime(effects, now, MIX_GLIDE);
    // Gliding in cents rather than hertz sweeps evenly to the ear.
    this.muffle.detune.setTargetAtTime(1200 * Math.log2(musicCutoff / this.muffle.frequency.value), now, MIX_GLIDE);
  }
}

function softClipCurve() {
  const points = 2049;
  const headroom = CLIP_CEILING - CLIP_KNEE;
  return Float32Array.from({ length: points }, (_, index) => {
    const sample = CLIP_RANGE * ((2 * index) / (points - 1) - 1);
    const over = Math.abs(sample) - CLIP_KNEE;
    return over <= 0 ? sample : Math.sign(sample) * (CLIP_KNEE + headroom * Math.tanh(over / headroom));
  });
}

/**
 * Wraps a function so that it cannot throw: an exception in a frame would stop the game, and silence will not.
 * @template {unknown[]} Arguments
 * @param {(...args: Arguments) => unknown} action
 * @returns {(...args: Arguments) => void}
 */
function quietly(action) {
  return (...args) => {
    try {
      action(...args);
    } catch {
      // The game plays on without this sound.
    }
  };
}

/**
 * The game's audio imports. Call it before the first gesture, which it listens for.
 * @param {() => WebAssembly.Memory} memory
 */
export function audioImports(memory) {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {AudioBuffer | undefined} The impulse response. */
  let room;
  /** @type {[number, number, number] | undefined} */
  let mix;
  /** Seconds that earlier contexts ran for. The game's clock must not go back. */
  let epoch = 0;
  /** The context's time, and the page's when that last changed or had no reason to. */
  let pulse = { time: 0, at: 0 };
  /** @type {AudioBuffer[]} */
  const samples = [];

  /**
   * @param {number[]} channels Addresses in the game's memory.
   * @param {number} length
   */
  function copyBuffer(channels, length) {
    const buffer = new AudioBuffer({ length, numberOfChannels: channels.length, sampleRate: SAMPLE_RATE });
    channels.forEach((at, channel) => buffer.getChannelData(channel).set(new Float32Array(memory().buffer, at, length)));
    return buffer;
  }

  /** After a call or the lock screen, Safari's context can stay interrupted, or say that it runs and stand still. */
  function hasStalled() {
    if (!context) return false;
    const isDue = !document.hidden && context.state !== "suspended";
    if (!isDue || context.currentTime !== pulse.time) pulse = { time: context.currentTime, at: performance.now() };
    return performance.now() - pulse.at > STALL_MILLISECONDS;
  }

  function openContext() {
    epoch += context?.currentTime ?? 0;
    context?.close().catch(() => undefined);
    context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
    pulse = { time: 0, at: performance.now() };
    graph = new Graph(context);
    if (mix) graph.setMix(...mix);
    if (room) graph.setRoom(room);
  }

  // A context made before a gesture only earns a warning, and a call or an alarm can suspend one at any time.
  const wake = quietly(() => {
    if (!context || hasStalled()) openContext();
    if (context?.state !== "running" && !document.hidden) context?.resume().catch(() => undefined);
  });
  for (const gesture of GESTURES) window.addEventListener(gesture, wake, { capture: true, passive: true });
  document.addEventListener(
    "visibilitychange",
    quietly(() => (document.hidden ? context?.suspend() : context?.resume())?.catch(() => undefined)),
  );

  return {
    audio_now: () => (!hasStalled() && graph && context?.state === "running" ? epoch + context.currentTime : -1),
    audio_load: quietly((/** @type {number[]} */ ...[sample, at, length]) => {
      samples[sample] = copyBuffer([at], length);
    }),
    audio_load_room: quietly((/** @type {number[]} */ ...[left, right, length]) => {
      room = copyBuffer([left, right], length);
      graph?.setRoom(room);
    }),
    audio_play: quietly((/** @type {number[]} */ ...[sample, music, start, seconds, pitch, gain, pan]) => {
      graph?.play(samples[sample], { music: music !== 0, start: start - epoch, seconds, pitch, gain, pan });
    }),
    audio_hold: quietly((/** @type {number[]} */ ...[sample, gain, pitch]) => graph?.hold(samples[sample], gain, pitch)),
    audio_end_song: quietly(() => graph?.endSong()),
    audio_set_mix: quietly((/** @type {number[]} */ ...[music, effects, cutoff]) => {
      mix = [music, effects, cutoff];
      graph?.setMix(...mix);
    }),
  };
}
