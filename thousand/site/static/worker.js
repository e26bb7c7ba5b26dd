// The worker, which answers each of the page's messages in turn, once what it did is stored.
// The build puts SITE, store.js and python.js before this.

async function start() {
  const opening = Store.open();
  const pyodide = await startPython((progress) => postMessage({ progress }));
  const store = await opening;
  const host = pyodide.pyimport("thousand.site.host").BrowserHost(store?.image && pyodide.toPy(store.image));
  return { pyodide, store, host };
}

const started = (self.started = start());
let queue = started;
let waiting = 0;
let shown;

async function answer({ event, query, isLasting }) {
  const { pyodide, store, host } = await started;
  const restart = (failure = "") => host.restart(store.image && pyodide.toPy(store.image), query, failure);
  if (await store?.isBehind().catch(() => false)) {
    await store.read();
    restart();
  }
  host.receive(JSON.stringify(event), !store ? "refused" : isLasting || !store.image ? "lasting" : "may-be-cleared");
  const image = store && bytesOf(host.unstored_image());
  const failure = image && (await store.write(image));
  if (failure === "overtaken") await store.read();
  if (failure) restart(failure);
  else if (image) host.mark_stored();
  const { html } = host;
  postMessage({ isAnswer: true, html: html === shown ? undefined : html, hasStored: Boolean(store?.image) });
  shown = html;
  if (event.do === "hello") {
    pyodide.runPython("import gc; gc.freeze(); gc.enable()");
    fetchTheRest().then(() => postMessage({ hasEverything: true }));
  }
}

// Jobs run one at a time, and only while no message waits. The pause lets one come in.
function workWhenIdle() {
  setTimeout(async () => {
    const { host } = await started;
    if (!waiting && host.work()) workWhenIdle();
  }, 20);
}

function fail(error) {
  console.error(error);
  postMessage({ hasFailed: true });
}

started.catch(fail);
self.onmessage = ({ data }) => {
  waiting++;
  queue = queue.then(() => answer(data)).then(() => --waiting || workWhenIdle());
  queue.catch(fail);
};
