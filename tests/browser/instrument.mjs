// Runs in the page before the game does. It makes tests cheap, and counts what benchmarks report.

export function instrument({ paint, fps, steady, storage }) {
  const probe = { paint, drawCalls: 0, gpuObjects: 0, memory: null, heldFrames: null, skippedMilliseconds: 0 };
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

  const request = requestAnimationFrame.bind(window);
  const steadyClock = { lastSeen: 0, frames: 0 };
  const timeOf = (time) => {
    if (time !== steadyClock.lastSeen) Object.assign(steadyClock, { lastSeen: time, frames: steadyClock.frames + 1 });
    return (steady ? (steadyClock.frames * 1000) / 60 : time) + probe.skippedMilliseconds;
  };
  window.requestAnimationFrame = (callback) => {
    const deliver = (time) => (probe.heldFrames ? probe.heldFrames.push(callback) : callback(timeOf(time)));
    return fps ? setTimeout(request, 1000 / fps, deliver) : request(deliver);
  };
}
