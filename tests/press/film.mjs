// Films a stretch of a run, and has ffmpeg make loops and pictures that fit their limits.

import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

import { goTo, snap } from "./camera.mjs";

const SIZE = [960, 540];
const RATE = 30;
const SECONDS = 5;
/** The end fades into the beginning over this long. */
const FADE_SECONDS = 0.3;
/** Hit-stop holds the game's clock, so a clip never takes more ticks than this. */
export const CLIP_TICKS = 60 * Math.ceil(SECONDS + FADE_SECONDS);

const ffmpeg = (...args) => execFileSync("ffmpeg", ["-loglevel", "error", "-y", ...args.map(String)]);

/** Writes an MP4 that loops. */
export async function film(moment, path) {
  const folder = mkdtempSync(join(tmpdir(), "ramjet-film-"));
  const game = await goTo(moment, { size: SIZE });
  for (let frame = 0; frame < (SECONDS + FADE_SECONDS) * RATE; frame++) {
    writeFileSync(join(folder, `${frame}.jpg`), await snap(game, 60 / RATE));
  }
  await game.close();
  const loop = `split[a][b]; [a]trim=start=${FADE_SECONDS},setpts=PTS-STARTPTS[body]; [b]trim=end=${FADE_SECONDS}[head];
    [body][head]xfade=duration=${FADE_SECONDS}:offset=${SECONDS - FADE_SECONDS},scale=out_range=tv,format=yuv420p`;
  ffmpeg("-framerate", RATE, "-i", join(folder, "%d.jpg"), "-filter_complex", loop, "-crf", 21, "-preset", "fast", "-movflags", "+faststart", path);
  rmSync(folder, { recursive: true });
}

/** Encodes with each of the settings in turn, until the file fits. */
function fit(source, path, mostBytes, settings) {
  for (const options of settings) {
    ffmpeg("-i", source, ...options, "-loop", 0, path);
    if (statSync(path).size < mostBytes) return;
  }
  throw new Error(`${path} does not fit in ${mostBytes} bytes.`);
}

export function saveWebp(clip, path, mostBytes) {
  const at = ([width, quality]) => ["-vf", `scale=${width}:-2:flags=lanczos`, "-quality", quality, "-compression_level", 3];
  fit(clip, path, mostBytes, [[720, 45], [640, 40], [640, 25], [560, 25], [480, 20]].map(at));
}

export function saveGif(clip, path, mostBytes) {
  const palette = "split[a][b]; [a]palettegen=max_colors=64[p]; [b][p]paletteuse=dither=none";
  fit(clip, path, mostBytes, [480, 400, 320, 260].map((width) => ["-filter_complex", `fps=15,scale=${width}:-2,${palette}`]));
}

export function saveJpeg(picture, path, mostBytes) {
  fit(picture, path, mostBytes, [6, 8, 10, 12, 15, 20, 31].map((step) => ["-pix_fmt", "yuvj420p", "-q:v", step]));
}
