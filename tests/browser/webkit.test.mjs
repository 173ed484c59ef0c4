// The game in WebKitGTK, Safari's engine, through its WebDriver. An alert fails whichever command comes next.

import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";

import { serve } from "../../web/tools/serve.mjs";
import { openScreen, simulate, until } from "./desktop.mjs";
import { isPlayerCyan } from "./driver.mjs";
import { temporaryFolder } from "./embed.mjs";
import { DIST, findProgram } from "./harness.mjs";

const ON_LINUX = { skip: process.platform !== "linux" && "needs Xvfb" };
const ARROW_UP = "\ue013";

/** The driver cannot choose a port for itself. */
async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Runs `use` with a function that posts a WebDriver command to a new browser. */
async function withWebKit(env, use) {
  const port = await freePort();
  const driver = spawn(findProgram("WebKitWebDriver"), [`--port=${port}`], { env, stdio: "ignore" });
  const send = async (method, path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, `${path}: ${JSON.stringify(value)}`);
    return value;
  };
  try {
    await until("WebKit's driver", () => send("GET", "status").catch(() => null));
    const { sessionId } = await send("POST", "session", { capabilities: {} });
    await use((command, body) => send("POST", `session/${sessionId}/${command}`, body)).finally(() =>
      send("DELETE", `session/${sessionId}`),
    );
  } finally {
    driver.kill();
  }
}

test("in WebKit it starts without an alert, downloads once, flies, and agrees with a native replay", ON_LINUX, async (t) => {
  const screen = await openScreen();
  t.after(screen.close);
  const site = await serve(DIST);
  t.after(site.close);
  const folder = temporaryFolder();
  const file = join(folder, "replay");
  const { hash } = simulate("play", "--mode", "expedition", "--seed", 1, "--ticks", 1800, "--record", file);

  await withWebKit({ ...screen.env, XDG_CACHE_HOME: folder, XDG_DATA_HOME: folder }, async (command) => {
    const run = (script, ...args) => command("execute/sync", { script: `return ${script}`, args });
    const waitFor = (holds) => until(String(holds), async () => holds(await run("ramjet.state()")));
    const key = (type, value) => command("actions", { actions: [{ type: "key", id: "keys", actions: [{ type, value }] }] });
    await command("window/rect", { width: 640, height: 420 });
    await command("url", { url: `${site.url}?debug&mode=expedition&seed=1` });
    await until("the title", () => run(`document.querySelector("#play:enabled, #error:not([hidden])") !== null`));
    assert.equal(await run(`document.querySelector("#error:not([hidden])")?.innerText ?? ""`), "");
    const [play] = Object.values(await command("element", { using: "css selector", value: "#play" }));
    await command(`element/${play}/click`, {});
    await waitFor((state) => state.screen === "play");
    await key("keyDown", ARROW_UP);
    await waitFor(({ ship }) => ship.thrusting && ship.y < -20);
    await until("a cyan ship", () => screen.countPixels(isPlayerCyan) > 50);
    await key("keyUp", ARROW_UP);
    assert.equal(await run("ramjet.verify(arguments[0])", readFileSync(file, "utf8")), hash);
    const downloads = await run(`performance.getEntriesByType("resource").filter(({ name }) => name.endsWith(".wasm")).length`);
    assert.equal(downloads, 1);
  });
});
