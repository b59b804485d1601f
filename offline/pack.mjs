// Usage: node pack.mjs FOLDER. Runs pack.py on Pyodide, with FOLDER at /packing.

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/packing", process.argv[2]);
pyodide.runPython(readFileSync(new URL("pack.py", import.meta.url), "utf8"));
