// Starting Python in the worker, and putting the packs of thousand/site/packs.py where it finds them.

const plainFetch = self.fetch.bind(self);
const fetched = new Map(); // The compressed bytes of each pack that has come but is not yet unpacked.

// Pyodide fetches its own files, so the bytes are counted where every request passes.
function reportProgress(onProgress) {
  const shares = new Map();
  const whole = Object.values(SITE.sizes).reduce((sum, { gzipped }) => sum + gzipped, 0);
  async function count(name, reader) {
    const { plain, gzipped } = SITE.sizes[name];
    for (let bytes = 0, part; !(part = await reader.read()).done; ) {
      bytes += part.value.length;
      shares.set(name, (bytes / plain) * gzipped);
      onProgress([...shares.values()].reduce((sum, share) => sum + share) / whole);
    }
  }
  return async (address, options) => {
    const response = await plainFetch(address, options);
    if (!response.ok) throw new Error(`${address}: ${response.status}`);
    const name = String(address).slice(ROOT.href.length);
    if (name in SITE.sizes) count(name, response.clone().body.getReader()).catch(() => {});
    return response;
  };
}

const unzipped = (response) => new Response(response.body.pipeThrough(new DecompressionStream("gzip")));

function unpack(files, pack) {
  const length = new DataView(pack.buffer, pack.byteOffset).getUint32(0, true);
  const folders = new Set();
  let at = 4 + length;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(pack.subarray(4, at)))) {
    const path = `/app/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) files.mkdirTree(folder);
    folders.add(folder);
    files.writeFile(path, pack.subarray(at, (at += size)), { canOwn: true });
  }
}

// An import cannot wait, so a pack that has yet to come is fetched at once. Only a worker may.
function fetchAtOnce(name) {
  const request = new XMLHttpRequest();
  request.open("GET", new URL(SITE.packs[name], ROOT), false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch (error) {
    console.error(error);
  }
  return request.status === 200 && new Uint8Array(request.response);
}

const unpacked = new Set();

async function fetchPack(name, fetcher) {
  const response = await fetcher(new URL(SITE.packs[name], ROOT));
  if (response.ok) fetched.set(name, new Uint8Array(await response.arrayBuffer()));
}

// Once the app answers, the other packs are fetched, so that nothing later needs the network.
async function fetchTheRest() {
  for (const name of Object.keys(SITE.packs)) {
    if (!unpacked.has(name) && !fetched.has(name)) await fetchPack(name, plainFetch).catch(() => {});
  }
}

// A Python object's bytes, copied out of its memory.
function bytesOf(proxy) {
  const bytes = proxy?.toJs();
  proxy?.destroy();
  return bytes;
}

// Nothing that the imports make is garbage, so looking for some would only slow the start.
// Python starts with a few modules of some packages, and the rest of them come in the packs.
const SET_UP = `
import gc, sys
gc.disable()
sys.dont_write_bytecode = True
sys.path[:] = [*(path for path in sys.path if path.endswith(".zip")), "/app"]
for name, module in sys.modules.items():
    if getattr(module, "__path__", None) and ".zip/" in module.__path__[0]:
        module.__path__.append("/app/" + name.replace(".", "/"))
`;

async function startPython(onProgress) {
  const counted = reportProgress(onProgress);
  const [standardLibrary, runtime] = [SITE.standardLibrary, SITE.runtime].map((path) => new URL(path, ROOT).href);
  // The worker is named after the language that the page expects.
  const first = ["start", self.name].filter((name) => Object.hasOwn(SITE.packs, name)).map((name) => fetchPack(name, counted));
  // Pyodide only logs a download that fails, and would wait for ever.
  const failure = new Promise((_, reject) => {
    self.fetch = (address, options) =>
      counted(address, options).then((response) => (String(address) === standardLibrary ? unzipped(response) : response))
        .catch((error) => (reject(error), Promise.reject(error)));
  });
  const { loadPyodide } = await import(`${runtime}pyodide.mjs`);
  const options = { indexURL: runtime, packageBaseUrl: runtime, stdLibURL: standardLibrary, lockFileContents: SITE.lock, env: SITE.environment };
  const [pyodide] = await Promise.race([Promise.all([loadPyodide(options), ...first]), failure]);

  function loadPack(name) {
    const bytes = fetched.get(name) ?? fetchAtOnce(name);
    if (!bytes) return false;
    const compressed = pyodide.toPy(bytes);
    unpack(pyodide.FS, bytesOf(pyodide.pyimport("compression.zstd").decompress(compressed)));
    compressed.destroy();
    unpacked.add(name);
    fetched.delete(name);
    return true;
  }

  loadPack("start");
  pyodide.runPython(SET_UP);
  pyodide.pyimport("thousand.site.on_demand").load_on_demand(loadPack);
  return pyodide;
}
