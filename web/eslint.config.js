import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import typescript from "typescript-eslint";

export default defineConfig(js.configs.recommended, typescript.configs.recommended, {
  files: ["src/**/*.ts", "pack/**/*.ts"],
  extends: [typescript.configs.recommendedTypeChecked],
  languageOptions: { parserOptions: { projectService: true } },
  rules: {
    "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    // Users' text must stay text.
    "no-restricted-properties": [
      "error",
      { property: "innerHTML" },
      { property: "insertAdjacentHTML" },
      { object: "document", property: "write" },
    ],
  },
});
