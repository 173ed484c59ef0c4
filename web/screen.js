// The canvas: its WebGL context, its size and full screen.

import { notify } from "./events.js";
import { element } from "./page.js";

/** Finer pixels than this cost a phone more than they show. */
const MOST_PIXEL_RATIO = 2;
const LEAST_RENDER_SCALE = 0.25;
const CONTEXT = { alpha: false, antialias: false, depth: false, stencil: false };
const EXTENSIONS = ["OES_vertex_array_object", "ANGLE_instanced_arrays"];

export const canvas = /** @type {HTMLCanvasElement} */ (element("glcanvas"));
const safeArea = element("safe-area");
let renderScale = 1;

/** Makes the context before miniquad asks for it, so that these attributes hold. Null if it cannot. */
export function openContext() {
  const context = /** @type {WebGLRenderingContext | null} */ (canvas.getContext("webgl", CONTEXT));
  return context && EXTENSIONS.every((name) => context.getExtension(name)) ? context : null;
}

/** @param {number} scale */
export function setRenderScale(scale) {
  renderScale = Math.min(Math.max(scale, LEAST_RENDER_SCALE), 1);
}

/** The `Viewport` of src/client/platform/events.rs that the page's layout calls for now. */
export function measureViewport() {
  const width = Math.max(canvas.clientWidth, 1);
  const height = Math.max(canvas.clientHeight, 1);
  const ratio = Math.min(devicePixelRatio || 1, MOST_PIXEL_RATIO) * renderScale;
  const { offsetTop: top, offsetLeft: left, offsetWidth, offsetHeight } = safeArea;
  const right = Math.max(width - left - offsetWidth, 0);
  const bottom = Math.max(height - top - offsetHeight, 0);
  return {
    width,
    height,
    pixel_ratio: ratio,
    pixels: /** @type {[number, number]} */ ([Math.ceil(width * ratio), Math.ceil(height * ratio)]),
    safe: { top, right, bottom, left },
  };
}

export function canFullscreen() {
  return document.fullscreenEnabled === true;
}

export async function toggleFullscreen() {
  try {
    await (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } catch {
    notify("Full screen is not allowed here.");
  }
}
