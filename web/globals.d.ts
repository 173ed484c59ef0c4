// What the page uses that TypeScript's own libraries do not declare.

interface GameExports extends WebAssembly.Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  resize(width: number, height: number): void;
  ramjet_suspend(): void;
  ramjet_rebuild_graphics(): void;
  ramjet_hook(): void;
}

interface Navigator {
  keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}

interface Window {
  /** Started by index.html, unless the browser is too old. */
  wasmRequest?: Promise<Response>;
  ramjet?: Record<string, Function>;
}
