// Pointers, keys and the wheel, as the ordered events of src/client/platform/events.rs.

import { post } from "./events.js";

/** Mouse buttons, in the order of their bits in `PointerEvent.buttons`. */
const BUTTONS = ["Primary", "Secondary", "Middle"];
const MOUSE_ID = 0;
/** What one notch of a wheel scrolls, for each `WheelEvent.deltaMode`: pixels, lines, pages. */
const NOTCH = [100, 3, 1];
const SCROLL_KEYS = /^(Arrow|Page|Home$|End$|Space$)/;
/** Reload, full screen and the developer tools stay the browser's. */
const BROWSER_KEYS = /^F(5|11|12)$/;
const MODIFIER_KEYS = /^(Control|Alt|Meta|OS|Shift)/;
/** With Ctrl or Command these undo and redo, which some browsers would take for their tabs or history. */
const HISTORY_LETTERS = ["z", "y"];

let listening = false;
/** @type {Set<string>} */
const heldKeys = new Set();
/** @type {Map<string, string>} What each physical key prints, as far as it is known. */
const printed = new Map();
const mouse = { id: MOUSE_ID, device: "Mouse", x: 0, y: 0 };
let heldButtons = 0;
/** @type {Map<number, typeof mouse>} Browsers' ids can be negative or reused, so fingers get their own. */
const fingers = new Map();
let lastFingerId = MOUSE_ID;

/**
 * @param {string} phase
 * @param {typeof mouse} pointer
 */
function postPointer(phase, pointer, button = "Primary") {
  post({ Pointer: { phase, button, ...pointer } });
}

/**
 * Reports each button that differs from `buttons`. Browsers send a second button as a move, and a
 * release that they missed shows only in the next event.
 * @param {number} buttons
 * @param {string} releasePhase
 */
function setButtons(buttons, releasePhase) {
  BUTTONS.forEach((button, bit) => {
    const held = (buttons >> bit) & 1;
    if (held !== ((heldButtons >> bit) & 1)) postPointer(held ? "Down" : releasePhase, mouse, button);
  });
  heldButtons = buttons;
}

/** @param {PointerEvent} event */
function onMouse(event) {
  if (event.type === "pointercancel") return setButtons(0, "Cancel");
  Object.assign(mouse, { x: event.clientX, y: event.clientY });
  const onlyMoved = event.type === "pointermove" && event.button < 0;
  if (onlyMoved) postPointer("Move", mouse);
  // A button that was pressed elsewhere and dragged in is not a press.
  setButtons(onlyMoved ? event.buttons & heldButtons : event.buttons, onlyMoved ? "Cancel" : "Up");
}

/** @param {PointerEvent} event */
function onFinger(event) {
  if (event.type === "pointerdown") {
    fingers.set(event.pointerId, { id: ++lastFingerId, device: "Touch", x: 0, y: 0 });
  }
  const finger = fingers.get(event.pointerId);
  if (!finger) return;
  const phase = { pointerdown: "Down", pointermove: "Move", pointerup: "Up" }[event.type] ?? "Cancel";
  if (phase !== "Cancel") Object.assign(finger, { x: event.clientX, y: event.clientY });
  if (phase === "Up" || phase === "Cancel") fingers.delete(event.pointerId);
  postPointer(phase, finger);
}

/** @param {PointerEvent} event */
function onPointer(event) {
  if (!listening) return;
  if (event.type === "pointerdown") {
    window.focus();
    try {
      /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    } catch {
      // The pointer has already gone, and its release is on the way.
    }
  }
  if (event.pointerType === "mouse") onMouse(event);
  else onFinger(event);
}

/**
 * A dialog keeps the focus for a frame after it has closed, and those keys are the game's.
 * @param {Event} event
 */
function isInDialog(event) {
  return event.target instanceof Element && event.target.closest("dialog[open]") !== null;
}

/** @param {KeyboardEvent} event */
function onKeyDown(event) {
  if (isInDialog(event)) return;
  const pressesButton = event.code === "Space" && event.target instanceof HTMLButtonElement;
  const scrolls = SCROLL_KEYS.test(event.code) && !event.altKey && !pressesButton;
  const isChord = event.ctrlKey || event.metaKey || event.altKey || event.getModifierState("AltGraph");
  const letter = letterOf(event);
  const command = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isOurs = isChord ? command && HISTORY_LETTERS.includes(letter) : !BROWSER_KEYS.test(event.code);
  if (scrolls || (listening && isOurs)) event.preventDefault();
  if (!listening || event.repeat || !event.code) return;
  if (letter && isOurs) post({ Letter: { code: event.code, letter, shift: event.shiftKey, command } });
  if (isChord && !MODIFIER_KEYS.test(event.code)) return;
  if (!event.shiftKey) learnKey(event.code, event.key);
  // macOS sends no release for a key that is let go under Command.
  releaseKey(event.code);
  heldKeys.add(event.code);
  post({ KeyDown: event.code });
}

/**
 * The Latin letter on a key, or "". A keyboard of another script has them in the US places.
 * @param {KeyboardEvent} event
 */
function letterOf({ key, code }) {
  const letter = /^[ -~]$/.test(key) ? key : code.replace(/^Key/, "");
  return /^[a-z]$/i.test(letter) ? letter.toLowerCase() : "";
}

/** @param {KeyboardEvent} event */
function onKeyUp(event) {
  if (event.key === "Meta") heldKeys.forEach(releaseKey);
  releaseKey(event.code);
}

/** @param {string} code */
function releaseKey(code) {
  if (heldKeys.delete(code)) post({ KeyUp: code });
}

/**
 * Notes what a key prints. Digits keep their names, and so do keys of other scripts than the game's.
 * @param {string} code
 * @param {string} character
 */
function learnKey(code, character) {
  if (/^[!-~]$/.test(character) && !/^(Digit|Numpad)/.test(code)) printed.set(code, character.toUpperCase());
}

/** Only some browsers tell the layout, and none in a frame. Elsewhere it is learned as keys are pressed. */
async function learnLayout() {
  const layout = await navigator.keyboard?.getLayoutMap();
  layout?.forEach((character, code) => learnKey(code, character));
}

/** @param {WheelEvent} event */
function onWheel(event) {
  if (isInDialog(event)) return;
  event.preventDefault();
  if (listening) post({ Wheel: { notches: event.deltaY / (NOTCH[event.deltaMode] ?? 1) } });
}

/** @param {string} code */
export function printedOnKey(code) {
  return printed.get(code);
}

/** Lets go of everything that is held, and tells the game to pause. */
export function loseFocus() {
  if (!listening) return;
  heldKeys.forEach(releaseKey);
  setButtons(0, "Cancel");
  fingers.forEach((finger) => postPointer("Cancel", finger));
  fingers.clear();
  post("FocusLost");
}

/**
 * Whether input goes to the game. It does not on the title, or after a failure.
 * @param {boolean} on
 */
export function setListening(on) {
  listening = on;
}

/** @param {HTMLCanvasElement} canvas */
export function watchInput(canvas) {
  for (const type of /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"])) {
    canvas.addEventListener(type, onPointer);
  }
  // Safari ignores some of the style sheet's `touch-action`, and the middle button starts a scroll.
  for (const type of ["contextmenu", "touchstart", "touchmove", "auxclick"]) {
    canvas.addEventListener(type, (event) => event.cancelable && event.preventDefault(), { passive: false });
  }
  canvas.addEventListener("mousedown", (event) => event.button === 1 && event.preventDefault());
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  addEventListener("wheel", onWheel, { passive: false });
  addEventListener("blur", loseFocus);
  learnLayout().catch(() => {});
}
