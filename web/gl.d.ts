// miniquad's js/gl.js, which the build takes from the locked crate and turns into a module.

export const importObject: { env: Record<string, Function> };
export function init_webgl(version: number): void;
export function attach(exports: GameExports): void;
