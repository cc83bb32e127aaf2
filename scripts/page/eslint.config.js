// The page runs on iOS and Safari 15.4, Firefox 115, and Chrome 104. So it keeps to what all browsers had by 2021, and
// to the later features that are listed here. Check MDN's tables before you add one.

import css from "@eslint/css";
import js from "@eslint/js";
import html from "@html-eslint/eslint-plugin";
import typedParser from "@typescript-eslint/parser";
import baseline from "eslint-plugin-baseline-js";
import globals from "globals";
import { fileURLToPath } from "node:url";

const available = 2021;
const message = "The oldest browsers lack this.";

const scripts = {
  available,
  includeWebApis: { preset: "type-aware" },
  includeJsBuiltins: { preset: "type-aware" },
  ignoreFeatures: [
    ...["array-at", "array-findlast", "dialog", "keyboard-events", "object-hasown", "reporterror"],
    // These are used with a fallback.
    ...["execcommand", "web-locks"],
  ],
};

const styles = {
  available,
  allowProperties: [
    ...["accent-color", "appearance", "color-scheme", "outline", "rotate", "scale", "translate"],
    // Without these, the page is only less fine.
    ...["forced-color-adjust", "text-wrap", "user-select"],
  ],
  allowPropertyValues: { "align-content": ["start"], "align-self": ["start"], "overflow-wrap": ["anywhere"], "font-family": ["ui-monospace"] },
  allowSelectors: ["backdrop", "focus-visible"],
  allowMediaConditions: ["forced-colors"],
};

// The rule for styles does not look into a variable's value.
const NEW_IN_A_VARIABLE = String.raw`/(^|[^\w-])(?!(calc|clamp|max|min|var|linear-gradient)\()[a-z][\w-]*\(|\d(cq[a-z]+|r?lh)\b/`;

export default [
  {
    files: ["**/*.js"],
    plugins: { baseline },
    languageOptions: {
      globals: globals.browser,
      parser: typedParser,
      parserOptions: { project: "tsconfig.json", tsconfigRootDir: fileURLToPath(new URL(".", import.meta.url)) },
    },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      "baseline/use-baseline": ["error", scripts],
      // That rule misses these two, and either would keep the whole page from loading.
      "no-restricted-syntax": ["error", { selector: String.raw`StaticBlock, Literal[regex.pattern=/\(\?<[=!]/]`, message }],
    },
  },
  { files: ["**/loading.js"], rules: { "no-var": "off" } },
  {
    files: ["**/*.css"],
    plugins: { css },
    language: "css/css",
    rules: {
      "css/use-baseline": ["error", styles],
      "no-restricted-syntax": ["error", { selector: `Raw[value=${NEW_IN_A_VARIABLE}]`, message }],
    },
  },
  // `<dialog>` reached the last of them in 2022.
  { files: ["**/*.html"], plugins: { html }, language: "html/html", rules: { "html/use-baseline": ["error", { available: 2022 }] } },
];
