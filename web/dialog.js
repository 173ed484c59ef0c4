// One dialog for text going out or coming in, and for clips. It is real HTML, so that selecting, pasting and a
// phone's keyboard all work, even in a frame that may not use the clipboard.

import { post } from "./events.js";
import { saveFile } from "./files.js";
import { loseFocus } from "./input.js";
import { element } from "./page.js";

/** Gamepad buttons, as bits of `held`. */
const PAD_ACCEPT = 1 << 0;
const PAD_CLOSE = 1 << 1;
/** The `keyCode` of a key that an input method has taken. */
const INPUT_METHOD_KEY = 229;

const dialog = /** @type {HTMLDialogElement} */ (element("dialog"));
const line = /** @type {HTMLInputElement} */ (element("dialog-line"));
const block = /** @type {HTMLTextAreaElement} */ (element("dialog-text"));
const hint = element("dialog-hint");
const accept = element("dialog-accept");
const close = element("dialog-close");
const other = element("dialog-other");
const media = element("dialog-media");
/** Starts full, so that the button that opened the dialog must be pressed again to count. */
let padHeld = ~0;

/**
 * @param {HTMLInputElement | HTMLTextAreaElement | null} field
 * @param {{title: string, advice: string, text: string, acceptLabel: string, closeLabel: string}} words
 */
function open(field, { title, advice, text, acceptLabel, closeLabel }) {
  loseFocus();
  padHeld = ~0;
  element("dialog-title").textContent = title;
  hint.textContent = advice;
  accept.textContent = acceptLabel;
  close.textContent = closeLabel;
  close.onclick = () => dialog.close();
  line.hidden = field !== line;
  block.hidden = field !== block;
  other.hidden = true;
  media.replaceChildren();
  if (!dialog.open) dialog.showModal();
  if (!field) return;
  field.value = text;
  // Nobody reads a link or a code; a glimpse is enough to copy it by hand.
  block.classList.toggle("brief", block.readOnly && !text.includes("\n"));
  field.focus({ preventScroll: true });
  field.select();
  field.scrollTop = 0;
}

/** The old command works in frames where the clipboard API is blocked. */
async function copyBlock() {
  block.select();
  try {
    if (!document.execCommand("copy")) await navigator.clipboard.writeText(block.value);
    accept.textContent = "Copied";
  } catch {
    hint.textContent = "This page may not copy for you. The text is selected: copy it yourself.";
    block.focus({ preventScroll: true });
  }
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} text
 */
export function showText(title, advice, text) {
  block.readOnly = true;
  accept.onclick = copyBlock;
  dialog.onclose = null;
  open(block, { title, advice, text, acceptLabel: "Copy", closeLabel: "Done" });
  accept.focus({ preventScroll: true });
}

/**
 * @param {string} title
 * @param {string} advice
 * @param {string} text
 * @param {"Line" | "Block"} kind
 */
export function askText(title, advice, text, kind) {
  const field = kind === "Line" ? line : block;
  block.readOnly = false;
  dialog.returnValue = "";
  accept.onclick = () => dialog.close("accepted");
  dialog.onclose = () => post({ Text: dialog.returnValue ? field.value : null });
  line.onkeydown = (event) => {
    // Safari ends the composition before it sends the Enter that confirmed the word.
    if (event.key !== "Enter" || event.repeat || event.isComposing || event.keyCode === INPUT_METHOD_KEY) return;
    event.preventDefault();
    event.stopPropagation();
    accept.click();
  };
  open(field, { title, advice, text, acceptLabel: "OK", closeLabel: "Cancel" });
}

/**
 * Shows a video or a picture that has just been saved, with the share sheet where there is one.
 * @param {string} title
 * @param {string} advice
 * @param {File} file
 */
export function showMedia(title, advice, file) {
  const canShare = navigator.canShare?.({ files: [file] }) === true;
  open(null, { title, advice, text: "", acceptLabel: canShare ? "Share" : "Save again", closeLabel: "Done" });
  const src = URL.createObjectURL(file);
  const playing = { src, autoplay: true, loop: true, muted: true, controls: true, playsInline: true };
  const isVideo = file.type.startsWith("video");
  media.append(Object.assign(document.createElement(isVideo ? "video" : "img"), isVideo ? playing : { src, alt: title }));
  const save = () => saveFile(file.name, file);
  const share = () =>
    navigator.share({ files: [file] }).catch((error) => {
      if (error.name !== "AbortError") hint.textContent = "This page may not share for you. Send the saved file yourself.";
    });
  accept.onclick = canShare ? share : save;
  Object.assign(other, { hidden: !canShare, textContent: "Save again", onclick: save });
  dialog.onclose = () => {
    media.replaceChildren();
    URL.revokeObjectURL(src);
  };
  accept.focus({ preventScroll: true });
}

/**
 * Works an open dialog by gamepad. Returns whether the pad is taken, which lasts until the button
 * that closed the dialog is released.
 * @param {number} held
 */
export function dialogTakesGamepad(held) {
  if (!dialog.open) {
    padHeld &= held;
    return padHeld !== 0;
  }
  const pressed = held & ~padHeld;
  padHeld = held;
  if (pressed & PAD_ACCEPT) accept.click();
  else if (pressed & PAD_CLOSE) close.click();
  return true;
}
