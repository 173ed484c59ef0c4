// Text files in and out: picked, dropped, fetched and saved.

import { notify, post } from "./events.js";

const MEBIBYTE = 1 << 20;
/** A replay is the largest file that the game reads. */
const MOST_FILE_BYTES = 8 * MEBIBYTE;
const MOST_SHIPS_BYTES = MEBIBYTE;
/** How long a download's address must last for the browser to start saving it. */
const DOWNLOAD_MILLISECONDS = 60_000;

/** A file whose bytes are not text. */
export class EncodingError extends Error {}

/**
 * Reads a `TextFile`, and stops as soon as it proves too large.
 * @param {string} name
 * @param {ReadableStream<Uint8Array>} stream
 * @param {number} mostBytes
 */
async function readText(name, stream, mostBytes) {
  const reader = stream.getReader();
  const chunks = [];
  let bytes = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    bytes += chunk.value.length;
    if (bytes > mostBytes) {
      await reader.cancel();
      throw new Error(`${name} is too large: the most is ${mostBytes / MEBIBYTE} MiB.`);
    }
    chunks.push(chunk.value.slice());
  }
  return { name, text: await decode(name, new Blob(chunks)) };
}

/**
 * UTF-8, or UTF-16 with its mark, as src/save/file.rs reads them.
 * @param {string} name
 * @param {Blob} blob
 */
async function decode(name, blob) {
  const reader = new FileReader();
  await new Promise((onload, onerror) => Object.assign(reader, { onload, onerror }).readAsText(blob, "utf-8"));
  const text = String(reader.result);
  // The reader reports a bad byte only by this character, which sound UTF-8 may also spell out.
  const [sound, ...damaged] = text.split("\ufffd");
  if (damaged.length === 0 || (await isUtf8(blob))) return text;
  const line = sound.split("\n").length;
  throw new EncodingError(`${name}: line ${line}: the text is not UTF-8; save the file in that encoding`);
}

/** @param {Blob} blob */
function isUtf8(blob) {
  return blob.arrayBuffer().then((bytes) => new TextDecoder("utf-8", { fatal: true }).decode(bytes)).then(() => true, () => false);
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  try {
    post({ File: { Ok: await readText(file.name, file.stream(), MOST_FILE_BYTES) } });
  } catch (error) {
    post({ File: { Err: error instanceof DOMException ? `${file.name} could not be read.` : messageOf(error) } });
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** The ships.json beside the page, or null if there is none. Throws if it is too large or not text. */
export async function fetchShips() {
  // A modder's edit must show on the next reload, whatever the host says about caching.
  const response = await fetch("ships.json", { cache: "no-cache" }).catch(() => null);
  // Some hosts answer for a missing file with their front page.
  const isPage = response?.headers.get("Content-Type")?.startsWith("text/html");
  return response?.ok && response.body && !isPage ? readText("ships.json", response.body, MOST_SHIPS_BYTES) : null;
}

export function pickFile() {
  const picker = /** @type {HTMLInputElement} */ (document.getElementById("picker"));
  picker.value = "";
  picker.onchange = () => open(picker.files?.[0]);
  // A gamepad's press is not enough for a browser to open its picker.
  if (navigator.userActivation?.isActive === false) notify("Click or tap to choose a file, or drop one here.");
  else picker.click();
}

/**
 * @param {string} name
 * @param {string | Blob} contents
 */
export function saveFile(name, contents) {
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MILLISECONDS);
}

/** Asks the browser not to clear this site's storage when it runs short. Some ask the player in turn. */
export function keepStorage() {
  navigator.storage?.persist?.().catch(() => {});
}

export function watchDrops() {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  addEventListener("dragover", (event) => hasFiles(event) && event.preventDefault());
  addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  });
}
