// Fetches and compiles the game, with progress.

/**
 * @param {Response} response
 * @param {(bytes: number) => void} onProgress
 */
async function countBytes(response, onProgress) {
  const reader = response.body?.getReader();
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    onProgress((bytes += chunk.value.length));
  }
}

/**
 * @param {Promise<Response>} request
 * @param {(bytes: number) => void} onProgress
 */
export async function downloadModule(request, onProgress) {
  const response = await request;
  if (!response.ok) throw new Error(`${new URL(response.url).pathname}: HTTP ${response.status}`);
  // Compiling while downloading is quicker, but browsers allow it only with this exact type.
  const canStream = response.headers.get("Content-Type") === "application/wasm";
  const [, module] = await Promise.all([
    countBytes(response.clone(), onProgress),
    canStream ? WebAssembly.compileStreaming(response) : response.arrayBuffer().then((bytes) => WebAssembly.compile(bytes)),
  ]);
  return module;
}
