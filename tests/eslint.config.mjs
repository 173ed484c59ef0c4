// Lint rules for all of the project's JavaScript. Paths are relative to the top of the repository.

import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["web/*.js"], languageOptions: { globals: globals.browser } },
  { files: ["web/tools/*.mjs"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and hand some of their functions to the page.
  { files: ["tests/**/*.{js,mjs}"], languageOptions: { globals: { ...globals.node, ...globals.browser, ramjet: "readonly" } } },
];
