// Makes a release wasm smaller and quicker without changing what it does:  node web/tools/shrink.mjs IN OUT

import { readFileSync, writeFileSync } from "node:fs";

import binaryen from "binaryen";

/** The list below was checked against this version's source, and must be checked again for another. */
const AUDITED_RAPIER = "0.36.1";
/**
 * Rapier's step calls these only for a soft body, a multibody, voxels or a heightfield. The game has none, and
 * .clippy.toml keeps it so. The linker cannot know that, and they and their callees are a twelfth of the download.
 */
const NEVER_CALLED = [
  // Each of these takes a soft body, one's mesh or a multibody as an argument.
  "classify_skin",
  "detect_edges",
  "detect_vertex_pass",
  "forward_kinematics",
  "patch_vertices",
  "rebuild_volume_pieces",
  "update_acceleration",
  "update_mass_matrix",
  "volume_bins",
  // Each of these is called in a loop over soft bodies or their constraints, or if there are any.
  "assemble_contacts",
  "solve_color_constraint",
  "solve_contact_chunk",
  "tear",
  // Each of these takes voxels or a heightfield as an argument.
  "cast_shapes_heightfield_shape",
  "cast_shapes_nonlinear_voxels_shape",
  "cast_shapes_voxels_shape",
  "contact_heightfield_shape",
  "contact_manifolds_heightfield_composite_shape",
  "contact_manifolds_heightfield_shape",
  "contact_manifolds_voxels_ball",
  "contact_manifolds_voxels_composite_shape",
  "contact_manifolds_voxels_shape",
];
/** glam and Rapier take roots through libm, which on stable Rust loops where wasm has an instruction with the same bits. */
const SOFTWARE_ROOT = "libm::math::sqrt::sqrtf";

/**
 * A function's path, the same under either of Rust's ways to mangle: one adds a hash, and the other generic arguments.
 * @param {string} symbol As the linker demangled it. binaryen escapes some characters, and numbers a repeated name.
 */
function pathOf(symbol) {
  const text = symbol.replace(/\\([0-9a-f]{2})/g, (_, code) => String.fromCharCode(parseInt(code, 16)));
  return text.replace(/(::h[0-9a-f]{16}|::<.*>)?( \(.*\))?(_\d+)?$/, "");
}

/** @param {binaryen.Module} module */
function optimise(module) {
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  // The hot loops are functions of their own on purpose.
  binaryen.setOneCallerInlineMaxSize(0);
  // The first kilobyte is the far end of the stack. Knowing that, binaryen folds additions into addresses.
  binaryen.setLowMemoryUnused(true);
  module.runPasses(["strip-dwarf", "strip-producers"]);
  module.optimize();
  // That leaves more additions to fold.
  module.runPasses(["optimize-added-constants-propagate", "simplify-locals", "vacuum"]);
  // Related functions look alike, and compress better side by side.
  module.runPasses(["reorder-functions-by-name"]);
  // A load's or store's alignment is only a hint. When all are the same, they pack to nothing.
  module.runPasses(["dealign"]);
}

/** @param {Uint8Array} wasm With its function names. The result has none. */
function shrink(wasm) {
  const module = binaryen.readBinary(wasm);
  // binaryen's type declarations leave this part out.
  const { getName, setBody } = /** @type {any} */ (binaryen).Function;
  const missing = new Set([...NEVER_CALLED, SOFTWARE_ROOT]);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const path = pathOf(getName(func));
    const name = path.slice(path.lastIndexOf(":") + 1);
    if (path === SOFTWARE_ROOT) {
      setBody(func, module.f32.sqrt(module.local.get(0, binaryen.f32)));
      missing.delete(path);
    } else if (/rapier2d|parry2d/.test(path) && NEVER_CALLED.includes(name)) {
      setBody(func, module.unreachable());
      missing.delete(name);
    }
  }
  // A compiler may inline one. The site is then larger or slower, and as correct.
  if (missing.size > 0) console.warn(`shrink.mjs: not found, so left as they are: ${[...missing].join(", ")}`);
  optimise(module);
  return module.emitBinary();
}

if (!readFileSync("Cargo.lock", "utf8").replaceAll("\r", "").includes(`"rapier2d"\nversion = "${AUDITED_RAPIER}"`)) {
  throw new Error("Rapier has changed: check NEVER_CALLED in web/tools/shrink.mjs against its source.");
}
const [from, to] = process.argv.slice(2);
writeFileSync(to, shrink(readFileSync(from)));
