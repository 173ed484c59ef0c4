// Records what the game draws and sounds as a video, or failing that keeps its last frame as a picture.

import { tapSound } from "./audio.js";
import { showMedia } from "./dialog.js";
import { notify } from "./events.js";
import { saveFile } from "./files.js";
import { loseFocus } from "./input.js";
import { element } from "./page.js";
import { canvas } from "./screen.js";

/** The kinds that chat apps take most readily come first. */
const VIDEO_TYPES = ["video/mp4;codecs=avc1.42E01F,mp4a.40.2", "video/webm;codecs=vp8,opus", "video/mp4", "video/webm"];
/** A phone can encode this many pixels while it plays the game. */
const MOST_PIXELS = 1280 * 720;
/** Ten seconds stay under the 10 MB that chat apps commonly take. */
const BITS_PER_SECOND = 6e6;
const NO_RECORDER = "This browser cannot record video, so here is a picture of the moment.";
const RECORDER_FAILED = "This browser's video recorder failed, so here is a picture instead.";

const cancelButton = element("filming");

/**
 * @typedef {object} Take
 * @property {string} name
 * @property {HTMLCanvasElement} film A copy of each frame, whose size holds still when the game's does not.
 * @property {boolean} isSilent
 * @property {(() => Promise<Blob | null>) | undefined} [stop] Set once the recorder runs.
 */

/** @type {Take | null} */
let take = null;

function videoType() {
  return window.MediaRecorder && "captureStream" in canvas ? VIDEO_TYPES.find((type) => MediaRecorder.isTypeSupported(type)) : undefined;
}

export function canFilm() {
  return videoType() !== undefined;
}

/**
 * @param {string} name
 * @param {boolean} isMuted
 */
export function beginClip(name, isMuted) {
  const scale = Math.min(Math.sqrt(MOST_PIXELS / (canvas.width * canvas.height)), 1);
  // Encoders want even sides.
  const [width, height] = [canvas.width, canvas.height].map((side) => 2 * Math.max(Math.floor((side * scale) / 2), 1));
  take = { name, film: Object.assign(document.createElement("canvas"), { width, height }), isSilent: isMuted };
  // The game gives a clip up when it loses the player's attention.
  cancelButton.onclick = loseFocus;
  cancelButton.hidden = false;
}

/** Call straight after each of the game's frames, while its picture can still be read. */
export function filmFrame() {
  if (!take) return;
  const { film } = take;
  const scale = Math.max(film.width / canvas.width, film.height / canvas.height);
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  film.getContext("2d", { alpha: false })?.drawImage(canvas, (film.width - width) / 2, (film.height - height) / 2, width, height);
  take.stop ??= record(take);
}

/**
 * Starts the recorder. Returns the way to stop it, which gives the video if there is one.
 * @param {Take} shot
 */
function record(shot) {
  try {
    const [stream, sound] = [shot.film.captureStream(), tapSound()];
    sound?.tracks.forEach((track) => stream.addTrack(track));
    shot.isSilent ||= !sound;
    // Firefox waits for ever for a sound that the type names and the stream lacks.
    const mimeType = sound ? videoType() : videoType()?.split(";")[0];
    const recorder = new MediaRecorder(stream, { mimeType, videoBitsPerSecond: BITS_PER_SECOND });
    /** @type {Promise<Blob | null>} */
    const video = new Promise((resolve) => {
      recorder.ondataavailable = ({ data }) => resolve(data.size > 0 ? data : null);
      recorder.onerror = recorder.onstop = () => resolve(null);
    });
    recorder.start();
    return async () => {
      if (recorder.state !== "inactive") recorder.stop();
      await video;
      stream.getTracks().forEach((track) => track.stop());
      sound?.close();
      return video;
    };
  } catch {
    return async () => null;
  }
}

/** @param {boolean} keep */
export async function endClip(keep) {
  if (!take) return;
  const { name, film, isSilent, stop } = take;
  take = null;
  cancelButton.hidden = true;
  const video = await stop?.();
  if (!keep) return;
  const blob = video ?? (await new Promise((resolve) => film.toBlob(resolve)));
  if (!blob) return notify("This browser can record neither a video nor a picture.");
  const [type] = (blob.type || "video/webm").split(";");
  const file = new File([blob], `${name}.${type.split("/")[1]}`, { type });
  saveFile(file.name, file);
  if (video) showMedia("Clip saved", isSilent ? "It is silent, since the game's sound is off." : file.name, file);
  else showMedia("Picture saved", canFilm() ? RECORDER_FAILED : NO_RECORDER, file);
}
