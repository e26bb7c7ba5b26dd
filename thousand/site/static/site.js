// The static site's host: it gives the app's script a model like anywidget's, with a worker behind.
// The build puts SITE, addresses.js and the app's script before this.

const TRIES = "thousand_loads";
const handlers = { "change:html": new Set(), "msg:custom": new Set() };
const state = { html: '<div data-key="waiting" data-hello></div>', art: document.querySelector("#tk-first .tk-art").innerHTML };
const worker = new Worker(new URL(SITE.worker, ROOT), { type: "module", name: document.documentElement.lang });
const widget = document.getElementById("tk-widget");
let isLasting = false;
let hasAsked = false;
let isLive = false;

const model = {
  isLocal: true,
  get: (name) => state[name],
  on: (name, handler) => handlers[name].add(handler),
  off: (name, handler) => handlers[name].delete(handler),
  send: (event) => worker.postMessage({ event, query: query(), isLasting }),
  pathFor: (app) => ROOT.pathname + (fileFor(app.dataset.address, app.closest("[lang]").lang) ?? ""),
};

async function askForLastingStorage() {
  hasAsked = true;
  isLasting ||= Boolean(await navigator.storage?.persist?.().catch(() => false));
}

// The download can be measured, but not the start that follows it.
function showProgress(share) {
  const bar = document.querySelector("#tk-loading progress");
  if (share < 0.999) bar?.setAttribute("value", share);
  else bar?.removeAttribute("value");
  // While bytes keep coming, a slow line is not told to start again.
  for (const wait of document.querySelector("#tk-loading .tk-slow")?.getAnimations() ?? []) wait.currentTime = 0;
}

// All that was shown has been stored, so a fresh start loses nothing.
function startAgain() {
  worker.terminate();
  const tries = Number(tabStorage.getItem(TRIES));
  tabStorage.setItem(TRIES, tries + 1);
  const slow = document.querySelector("#tk-loading .tk-slow");
  if (slow) slow.style.visibility = "visible";
  else widget.dataset.lost = "";
  // Without the site or its cache, a reload would only bring the browser's own error page.
  const retry = () => fetch(ROOT, { cache: "no-store" }).then(() => location.reload(), () => setTimeout(retry, 3000));
  if (tries < 3 && !window.thousandTabStorage) setTimeout(retry, 1000 * 2 ** tries);
}

function goLive() {
  isLive = true;
  tabStorage.removeItem(TRIES);
}

// This waits for the worker's own downloads, which come in the order of need.
async function keepForOffline() {
  await navigator.serviceWorker?.register(new URL("service-worker.js", ROOT));
}

worker.onerror = startAgain;
worker.onmessage = ({ data }) => {
  if ("progress" in data) showProgress(data.progress);
  if (data.hasFailed) startAgain();
  if (data.hasEverything) keepForOffline().catch(console.error);
  if (!data.isAnswer) return;
  if (data.html) {
    state.html = data.html;
    handlers["change:html"].forEach((handler) => handler());
    rememberScreen(widget, data.hasStored);
  }
  handlers["msg:custom"].forEach((handler) => handler());
  if (data.hasStored && !hasAsked) askForLastingStorage();
  if (!isLive) goLive();
};

// A new version waits for a start such as this, when no deal is on the screen.
async function takeAnyUpdate() {
  const registration = await navigator.serviceWorker?.getRegistration(ROOT);
  if (!registration?.waiting || isLive) return;
  navigator.serviceWorker.addEventListener("controllerchange", () => isLive || location.reload());
  registration.waiting.postMessage("take over");
}

navigator.storage?.persisted?.().then((answer) => (isLasting = answer), console.error);
takeAnyUpdate().catch(console.error);
render({ model, el: widget });
