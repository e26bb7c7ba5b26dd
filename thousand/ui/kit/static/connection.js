// The connection to the session, which answers every message. When the answers stop, say so; in
// the app, also reload the page to get a new session. One in the browser itself is only ever slow.

const WATCH_MS = 200;
const PING_MS = 3000;
const WORRY_MS = 3500;
const GIVE_UP_MS = 12000;
// A page whose clock has jumped by this much has been asleep.
const ASLEEP_MS = 3000;

// `onIdle` is called whenever every message has been answered.
function connect(model, root, onIdle) {
  const unanswered = [];
  let since = Date.now();
  let watched = Date.now();
  let probing = false;
  let reloading = false;

  function send(event) {
    if (unanswered.push(event) === 1) since = Date.now();
    if (event.do !== "ping") root.dataset.busy = "";
    if (reloading) keepPress(root, unanswered);
    try {
      model.send(event);
    } catch {
      // A closed connection. The watch below notices the silence.
    }
  }

  // The session may also speak first, to say that there is something new to ask for.
  function answered(message) {
    if (message === "news") return unanswered.length || document.hidden || send({ do: "ping" });
    unanswered.shift();
    since = Date.now();
    delete root.dataset.lost;
    if (unanswered.length) return;
    delete root.dataset.busy;
    onIdle();
  }

  const kernelUrl = () => document.querySelector("[data-kernel-url]")?.dataset.kernelUrl;

  // Every action is stored, so a fresh page with a fresh session comes back to the same place.
  async function recover() {
    if (probing || reloading || !kernelUrl()) return;
    probing = true;
    try {
      const reply = await fetch(kernelUrl(), { cache: "no-store", signal: AbortSignal.timeout(3000) });
      const silent = unanswered.length && Date.now() - since > GIVE_UP_MS;
      // JupyterHub answers 424 for a server that it has stopped, and offers to start it again.
      if ([404, 424].includes(reply.status) || (reply.ok && silent)) {
        reloading = true;
        root.dataset.lost = "";
        keepPress(root, unanswered);
        location.reload();
      }
    } catch {
      // The server is still away.
    }
    probing = false;
  }

  // The server ends the kernel of a phone that sleeps, so ask before the person's first tap does.
  // On the static site, another tab may have moved on meanwhile.
  function wake() {
    if (document.hidden || !(kernelUrl() || model.isLocal)) return;
    if (!unanswered.length) send({ do: "ping" });
    recover();
  }

  const pause = () => Number([...root.querySelectorAll("[data-pulse]")].at(-1)?.dataset.pulse ?? PING_MS);

  const watch = setInterval(() => {
    const [quiet, slept] = [Date.now() - since, Date.now() - watched > ASLEEP_MS];
    watched = Date.now();
    if (slept) {
      wake();
    } else if (unanswered.length && quiet > WORRY_MS && !model.isLocal) {
      root.dataset.lost = "";
      recover();
    } else if (kernelUrl() && !unanswered.length && quiet > pause() && !document.hidden) {
      send({ do: "ping" });
    }
  }, WATCH_MS);

  const listening = new AbortController();
  for (const name of ["visibilitychange", "pageshow", "online"]) {
    window.addEventListener(name, wake, { capture: true, signal: listening.signal });
  }
  model.on("msg:custom", answered);
  return {
    send,
    isIdle: () => !unanswered.length,
    close() {
      clearInterval(watch);
      listening.abort();
      model.off("msg:custom", answered);
    },
  };
}
