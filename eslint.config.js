import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: [".tools", "dist", "target", "fuzz"] },
  js.configs.recommended,
  { files: ["www/boot.js", "www/theme.js"], languageOptions: { globals: globals.browser } },
  { files: ["www/sw.js", "www/worker.js"], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  // The AI library's files are joined into one script. The type checker follows names across them.
  {
    files: ["crates/ai/library/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": ["error", { vars: "local" }] },
  },
  // Tests run in Node, and hand functions to the browser.
  { files: ["*.js", "tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
