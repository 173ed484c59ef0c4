// Runs in the page before the game does. It makes tests cheap and repeatable, and counts what benchmarks report.

export function instrument({ paint, realTime, storage }) {
  const probe = { paint, drawCalls: 0, gpuObjects: 0, memory: null };
  window.probe = probe;

  if (storage && location.protocol === "http:" && !sessionStorage.seeded) {
    sessionStorage.seeded = "yes";
    Object.entries(storage).forEach(([key, text]) => localStorage.setItem(key, text));
  }

  const gate = (owner, name, calls) => {
    const original = owner[name];
    owner[name] = function (...args) {
      probe.drawCalls += calls;
      if (probe.paint) original.apply(this, args);
    };
  };
  const webgl = WebGLRenderingContext.prototype;
  gate(webgl, "clear", 0);
  gate(webgl, "drawArrays", 1);
  gate(webgl, "drawElements", 1);
  const { getExtension } = webgl;
  const gated = new WeakSet();
  webgl.getExtension = function (name) {
    const extension = getExtension.call(this, name);
    if (extension && name === "ANGLE_instanced_arrays" && !gated.has(extension)) {
      gated.add(extension);
      gate(extension, "drawArraysInstancedANGLE", 1);
      gate(extension, "drawElementsInstancedANGLE", 1);
    }
    return extension;
  };

  for (const kind of ["Buffer", "Texture", "Framebuffer", "Program"]) {
    for (const [name, change] of [[`create${kind}`, 1], [`delete${kind}`, -1]]) {
      const original = webgl[name];
      webgl[name] = function (...args) {
        probe.gpuObjects += change;
        return original.apply(this, args);
      };
    }
  }

  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    probe.memory = instance.exports?.memory;
    return instance;
  };

  /** A still screen leaves some frames out. */
  probe.drawnFrame = async () => {
    const before = probe.drawCalls;
    for (let tries = 0; tries < 20 && probe.drawCalls === before; tries++) await probe.frames(1);
  };

  const request = requestAnimationFrame.bind(window);
  if (realTime) {
    probe.frames = async (count) => {
      while (count-- > 0) await new Promise(request);
    };
    return;
  }

  // The game gets only the frames that the test asks for, so the machine's speed cannot change what happens.
  const waiting = [];
  let now = 0;
  window.requestAnimationFrame = (callback) => waiting.push(callback);
  probe.frames = async (count, milliseconds = 1000 / 60) => {
    // The browser hands over pointer moves just before a frame of its own.
    await new Promise(request);
    while (count-- > 0) {
      now += milliseconds;
      waiting.splice(0).forEach((callback) => callback(now));
    }
  };
  let seeds = 0;
  crypto.getRandomValues = (bytes) => bytes.fill(++seeds);
}
