// Runs Python under Pyodide in Node, with the library's folder at /app and another at /work.
// The code finds the names of the modules that Python started with in `at_boot`.
// node in_node.mjs RUNTIME LIBRARY WORK ENVIRONMENT CODE

import { pathToFileURL } from "node:url";

const [runtime, library, work, environment, code] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ env: JSON.parse(environment) });
pyodide.mountNodeFS("/app", library);
pyodide.mountNodeFS("/work", work);
try {
  pyodide.runPython(`import sys\nat_boot = [*sys.modules]\nsys.path.append("/app")\nsys.dont_write_bytecode = True\n${code}`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
