import js from "@eslint/js";
import jsdoc from "eslint-plugin-jsdoc";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  // The package's types import generated files, so tests/package.spec.js checks them once built.
  globalIgnores([".tools", "dist", "target", "test-results", "www/package/index.d.ts"]),
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["**/*.ts"],
    extends: [typescript.configs.recommendedTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      "@typescript-eslint/explicit-function-return-type": "error",
      "@typescript-eslint/explicit-module-boundary-types": "error",
    },
  },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["scripts/**/*.js"],
    extends: [jsdoc.configs["flat/recommended-typescript-flavor-error"]],
  },
  {
    // Tests hand functions to the page, so they see its globals too.
    files: ["tests/**/*.js"],
    languageOptions: { globals: { ...globals.browser, PerceptronLab: "readonly" } },
    // Playwright reads a fixture's needs from its first parameter, which is `{}` when it has none.
    rules: { "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }] },
  },
);
