// Unpacks the game while it downloads, with progress, and compiles it.

import { XzReadableStream } from "xz-decompress";

import { joinLanes } from "./lanes/join.mjs";

/** What tools/packing.mjs puts before the xz stream. */
const HEADER_BYTES = 17;

/**
 * The packed game alone.
 * @param {ReadableStream<Uint8Array>} file
 * @param {(bytes: number) => void} onProgress
 */
function afterHeader(file, onProgress) {
  const reader = file.getReader();
  let bytes = 0;
  return new ReadableStream({
    async pull(controller) {
      const { value } = await reader.read();
      if (!value) return controller.close();
      controller.enqueue(value.subarray(Math.max(0, HEADER_BYTES - bytes)));
      onProgress((bytes += value.length));
    },
  });
}

/**
 * @param {Promise<Response>} request
 * @param {(bytes: number) => void} onProgress
 */
export async function downloadModule(request, onProgress) {
  const response = await request;
  if (!response.ok || !response.body) throw new Error(`${new URL(response.url).pathname}: HTTP ${response.status}`);
  const lanes = new XzReadableStream(afterHeader(response.body, onProgress));
  return WebAssembly.compile(joinLanes(await new Response(lanes).arrayBuffer()));
}
