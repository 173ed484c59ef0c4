// A static file server on loopback, for playing and for tests:  node web/tools/serve.mjs

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, posix } from "node:path";
import { fileURLToPath } from "node:url";

const HOST = "127.0.0.1";
const USUAL_PORT = 8080;
/** @type {Record<string, string>} */
const TYPES = {
  ".html": "text/html; charset=utf-8",
  ".jpg": "image/jpeg",
  ".js": "text/javascript",
  ".json": "application/json",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
};

/** @typedef {{status: number, headers: Record<string, string>, body: string | Buffer}} Reply */

/**
 * @param {string} folder
 * @param {string} path
 * @returns {Promise<Reply>}
 */
async function replyFor(folder, path) {
  try {
    // Normalising an absolute path drops every `..` that would lead out of the folder.
    const file = posix.normalize(decodeURIComponent(path).replaceAll("\\", "/")).replace(/\/$/, "/index.html");
    const headers = { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream", "Cache-Control": "no-cache" };
    return { status: 200, headers, body: await readFile(join(folder, file)) };
  } catch {
    return { status: 404, headers: {}, body: "Not found" };
  }
}

/**
 * @param {string} folder
 * @param {{port?: number, alter?: (path: string, reply: Reply) => unknown}} options
 *   Port 0 takes any free one. `alter` may change each reply before it is sent.
 */
export async function serve(folder, { port = 0, alter } = {}) {
  const server = createServer(async (request, response) => {
    const path = `/${request.url ?? ""}`.replace(/^\/+/, "/").replace(/\?.*/, "");
    const reply = await replyFor(folder, path);
    await alter?.(path, reply);
    response.writeHead(reply.status, reply.headers).end(reply.body);
  });
  await new Promise((resolve, reject) => server.once("error", reject).listen(port, HOST, () => resolve(null)));
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return { url: `http://${HOST}:${address.port}/`, close: () => server.close().closeAllConnections() };
}

async function serveDist() {
  const chosen = process.env.PORT;
  try {
    const usual = () => serve("dist", { port: USUAL_PORT }).catch(() => serve("dist"));
    const { url } = await (chosen ? serve("dist", { port: Number(chosen) }) : usual());
    console.log(`Ramjet is at ${url}  (Ctrl+C stops the server)`);
  } catch (error) {
    console.error(`Cannot serve on PORT=${chosen}: ${/** @type {Error} */ (error).message}`);
    process.exitCode = 2;
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await serveDist();
