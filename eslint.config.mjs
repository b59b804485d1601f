import js from "@eslint/js";
import globals from "globals";

// These are from before the check, and are left as they are.
const older = [
  "api/cachito_api/pages/elements/shared/dom.js",
  "api/cachito_api/pages/playground/client/api.js",
  "api/cachito_api/pages/playground/locales/{en,es}.js",
  "api/cachito_api/pages/playground/screens/{home,house-rules,panel,setup,sheets}.js",
  "api/cachito_api/pages/playground/state/{actions,flow,questions,seats,store,words}.js",
  "api/cachito_api/pages/reference/reference.js",
  "offline/app/{service-worker,start}.js",
  "offline/module/{engine,engine/worker,index}.js",
  "offline/pack.mjs",
  "tests/offline/calls.mjs",
];

export default [
  { ignores: [".venv", "build", ...older] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["offline/one-file/{bridge,web-view}.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
