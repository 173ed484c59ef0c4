// Loads the game, runs its frames, and keeps it alive or says why it cannot.

import { audioImports } from "./audio.js";
import { bridgeImports } from "./bridge.js";
import { beginClip, canFilm, endClip, filmFrame } from "./clip.js";
import { askText, dialogTakesGamepad, showText } from "./dialog.js";
import { downloadModule } from "./download.js";
import { hasEvents, post, takeEvents } from "./events.js";
import { keepStorage, messageOf, pickFile, saveFile, watchDrops } from "./files.js";
import { isTilted, readGamepad, vibrate } from "./gamepad.js";
import { attach, importObject, init_webgl } from "./gl.js";
import { loseFocus, printedOnKey, setListening, watchInput } from "./input.js";
import { clearShareCode, isDebugging, readLaunch, siteAddress, watchShareCode } from "./launch.js";
import { drawLettering, measureLettering } from "./lettering.js";
import { hideError, isFramed, leaveTitle, offerPlay, playButton, showError, showProgress } from "./page.js";
import { savePicture } from "./picture.js";
import { canFullscreen, canvas, measureViewport, openContext, setRenderScale, toggleFullscreen } from "./screen.js";

const NO_WEBGL = "Ramjet needs WebGL, and this browser has it turned off or cannot use it. Turn on hardware acceleration, or try another browser.";
const NO_DOWNLOAD = "The game could not be downloaded. Check your connection, then reload.";
const CRASHED = "Ramjet hit a bug and had to stop. Your progress is saved up to a few seconds ago: reload to go on.";
const CONTEXT_LOST = "The browser took the graphics away. Your run is kept, and comes back with them. If this message stays, reload.";
const HOOKS = ["state", "verify", "bench", "advance", "replay", "gallery"];
/** A and Start, as bits of a gamepad's `held`. */
const PAD_PLAY = (1 << 0) | (1 << 9);
const WEBGL_VERSION = 1;
const PRESSING_KEYS = ["Enter", "NumpadEnter", "Space"];

/** @type {GameExports} */
let game;
let stage = /** @type {"title" | "playing" | "stopped"} */ ("title");
/** @type {unknown} The frame or hook call that the game is about to fetch. */
let messageForGame;
/** @type {{Ok?: unknown, Err?: string} | undefined} */
let hookAnswer;
/** The `Tempo` of src/client/platform/mod.rs. */
let tempo = { rest: 0, in_flight: false };
/** When the last frame was drawn, and what the page looked like to it. */
let lastFrame = { milliseconds: 0, surroundings: "" };

/**
 * Stops for good. The first reason is the one that is shown.
 * @param {string} message
 * @param {unknown} [cause]
 */
function stop(message, cause) {
  if (stage === "stopped") return;
  stage = "stopped";
  setListening(false);
  playButton.disabled = true;
  showError(message, cause === undefined ? "" : messageOf(cause));
  console.error(message, cause ?? "");
}

/**
 * Every call into the game goes through here, because after an exception its state cannot be trusted.
 * @param {() => void} call
 */
function enterGame(call) {
  if (stage === "stopped") return;
  try {
    call();
  } catch (error) {
    stop(CRASHED, error);
  }
}

function play() {
  if (stage !== "title") return;
  stage = "playing";
  leaveTitle();
  setListening(true);
  post("Play");
}

/**
 * Tells the game that Play was pressed by a key, so that its first lesson shows keys and not a mouse.
 * @param {KeyboardEvent} event
 */
function noteKeyboard({ key }) {
  if (stage !== "title" || (key !== "Enter" && key !== " ")) return;
  post({ KeyDown: "Unidentified" });
  post({ KeyUp: "Unidentified" });
}

function pollGamepad() {
  const pad = readGamepad();
  if (stage === "title" && pad && pad.held & PAD_PLAY) playButton.click();
  return dialogTakesGamepad(pad?.held ?? 0) || stage !== "playing" ? null : pad;
}

/**
 * Draws a frame, unless the screen is still and nothing has happened.
 * @param {number} milliseconds
 */
function drawFrame(milliseconds) {
  const [viewport, gamepad] = [measureViewport(), pollGamepad()];
  const surroundings = JSON.stringify([viewport, gamepad?.held, gamepad && isTilted(gamepad)]);
  const isQuiet = !hasEvents() && surroundings === lastFrame.surroundings;
  if (isQuiet && Math.abs(milliseconds - lastFrame.milliseconds) < tempo.rest * 1000) return;
  lastFrame = { milliseconds, surroundings };
  const [width, height] = viewport.pixels;
  if (width !== canvas.width || height !== canvas.height) {
    Object.assign(canvas, { width, height });
    game.resize(width, height);
  }
  messageForGame = { seconds: milliseconds / 1000, viewport, gamepad, events: takeEvents() };
  game.frame();
  filmFrame();
}

/** @param {WebGLRenderingContext} context */
function runFrames(context) {
  let hasGraphics = true;
  canvas.addEventListener("webglcontextlost", (event) => {
    // Without this the browser never gives the context back.
    event.preventDefault();
    hasGraphics = false;
    suspend();
    if (stage !== "stopped") showError(CONTEXT_LOST);
  });
  canvas.addEventListener("webglcontextrestored", () =>
    enterGame(() => {
      init_webgl(WEBGL_VERSION);
      game.ramjet_rebuild_graphics();
      hasGraphics = true;
      lastFrame.surroundings = "";
      hideError();
    }),
  );
  const draw = (/** @type {number} */ milliseconds) => {
    if (hasGraphics && !context.isContextLost()) enterGame(() => drawFrame(milliseconds));
  };
  // Safari opens a file picker, a download or a phone's keyboard only from the gesture's own event.
  // So in a menu the game hears of a press at once, in a frame that takes no time.
  const answerGesture = () => hasEvents() && !tempo.in_flight && draw(lastFrame.milliseconds);
  canvas.addEventListener("pointerup", (event) => event.pointerType === "mouse" && answerGesture());
  canvas.addEventListener("touchend", answerGesture);
  addEventListener("keydown", (event) => PRESSING_KEYS.includes(event.code) && answerGesture());
  requestAnimationFrame(function onFrame(milliseconds) {
    draw(milliseconds);
    if (stage !== "stopped") requestAnimationFrame(onFrame);
  });
}

function suspend() {
  loseFocus();
  enterGame(game.ramjet_suspend);
}

/**
 * @param {string} name
 * @param {unknown[]} args
 */
function callHook(name, ...args) {
  messageForGame = [name, args];
  hookAnswer = { Err: "The game has stopped." };
  enterGame(game.ramjet_hook);
  if (hookAnswer.Err !== undefined) throw new Error(hookAnswer.Err);
  return hookAnswer.Ok;
}

/** @param {() => unknown} launch */
function gameImports(launch) {
  const memory = () => game.memory;
  const services = {
    launch,
    message: () => messageForGame,
    hookAnswer: (/** @type {typeof hookAnswer} */ answer) => void (hookAnswer = answer),
    setTempo: (/** @type {typeof tempo} */ asked) => void (tempo = asked),
    fail: stop,
    crash: (/** @type {string} */ panic) => stop(CRASHED, panic),
    readStorage: (/** @type {string} */ key) => localStorage.getItem(key),
    writeStorage: (/** @type {string} */ key, /** @type {string} */ text) => localStorage.setItem(key, text),
    removeStorage: (/** @type {string} */ key) => localStorage.removeItem(key),
    storageKeys: () => Object.keys(localStorage),
    ...{ askText, showText, pickFile, saveFile, savePicture, clearShareCode, siteAddress },
    ...{ canFullscreen, toggleFullscreen, setRenderScale, printedOnKey, vibrate },
    ...{ drawLettering, measureLettering, keepStorage },
    ...{ canFilm, beginClip, endClip },
  };
  // The page sizes the canvas, listens for input and asks for frames itself.
  const replaced = { setup_canvas_size() {}, run_animation_loop() {}, sapp_set_cursor_grab() {} };
  return { env: { ...importObject.env, ...replaced, ...bridgeImports(memory, services), ...audioImports(memory) } };
}

/** @param {Promise<Response>} wasmRequest */
async function load(wasmRequest) {
  const context = openContext();
  if (!context) return stop(NO_WEBGL);
  const imports = gameImports(() => launch);
  const size = Number(document.body.dataset.wasmBytes);
  const download = downloadModule(wasmRequest, (bytes) => showProgress(bytes / size));
  const [module, launch] = await Promise.all([download, readLaunch()]);
  game = /** @type {GameExports} */ ((await WebAssembly.instantiate(module, imports)).exports);
  attach(game);
  enterGame(game.main);
  // The first frame makes the game, so a failure to start shows before Play is offered.
  enterGame(() => drawFrame(performance.now()));
  if (stage === "stopped") return;

  runFrames(context);
  document.addEventListener("visibilitychange", () => document.hidden && suspend());
  addEventListener("pagehide", suspend);
  if (isDebugging) {
    const hooks = HOOKS.map((name) => [name, callHook.bind(null, name)]);
    window.ramjet = { ...Object.fromEntries(hooks), call: callHook };
  }
  playButton.addEventListener("click", play);
  playButton.addEventListener("keydown", noteKeyboard);
  offerPlay();
  // A frame is on a host that others share, such as itch.io's, and cannot be installed anyway.
  if (!isFramed) installForOffline().catch(() => {});
}

async function installForOffline() {
  await navigator.serviceWorker.register("offline.js");
}

// Without a request, index.html has said that the browser is too old.
if (window.wasmRequest) {
  // From here on this module reports failures, in place of the handler in index.html.
  window.onerror = null;
  watchInput(canvas);
  watchDrops();
  watchShareCode();
  load(window.wasmRequest).catch((error) => stop(NO_DOWNLOAD, error));
}
