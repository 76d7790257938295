import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["pkg", "target"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["www/**"], languageOptions: { globals: globals.browser } },
  // These run in Node, and hand functions to the page.
  {
    files: ["tests/**", "bench/**", "docs/**", "xtask/**"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      "no-restricted-properties": [
        "error",
        { object: "page", property: "url", message: "It lags behind the page: read `location`." },
      ],
    },
  },
];
