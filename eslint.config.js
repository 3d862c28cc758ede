import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "dist/"] },
  js.configs.recommended,
  {
    rules: {
      curly: "error",
      eqeqeq: "error",
      "no-shadow": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Players' names and pasted levels must stay text, so nothing is ever parsed as markup.
      "no-restricted-properties": [
        "error",
        { property: "innerHTML" },
        { property: "outerHTML" },
        { property: "insertAdjacentHTML" },
      ],
    },
  },
  { files: ["bindings/js/**"], languageOptions: { globals: globals["shared-node-browser"] } },
  {
    files: ["bindings/js/boardkit/table/**", "examples/{pixi,web}/**"],
    languageOptions: { globals: globals.browser },
  },
  { files: ["examples/web/{,own/}*.js"], languageOptions: { globals: globals.node } },
  // Tests run in Node, and pass functions to the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
