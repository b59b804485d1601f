import js from "@eslint/js";
import globals from "globals";

// These are from before the check, and are left as they are.
const older = [
  "api/cachito_api/web/pages/embed/{dice,dom}.js",
  "api/cachito_api/web/pages/static/client/{api,questions}.js",
  "api/cachito_api/web/pages/static/locales/{words,en,es}.js",
  "api/cachito_api/web/pages/static/reference.js",
  "api/cachito_api/web/pages/static/screens/{home,house-rules,panel,setup,sheets}.js",
  "api/cachito_api/web/pages/static/state/{actions,flow,seats,store}.js",
  "offline/app/{service-worker,start}.js",
  "offline/module/{engine,engine/worker,index}.js",
  "offline/pack.mjs",
  "tests/offline/calls.mjs",
];

export default [
  { ignores: [".venv", "build", ...older] },
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["offline/one-file/web-view.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
];
