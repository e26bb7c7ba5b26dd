// The kernel answers every message. When it stops, say so; in the app, also get it back.

const PING_MS = 3000;
const WORRY_MS = 3500;
const GIVE_UP_MS = 12000;

function connect(model, root) {
  let unanswered = 0;
  let since = Date.now();
  let probing = false;

  function send(event) {
    if (!unanswered++) since = Date.now();
    if (event.do !== "ping") root.dataset.busy = "";
    try {
      model.send(event);
    } catch {
      // A closed connection. The watch below notices the silence.
    }
  }

  function answered() {
    unanswered = Math.max(unanswered - 1, 0);
    since = Date.now();
    delete root.dataset.lost;
    if (!unanswered) delete root.dataset.busy;
  }

  // Every action is stored, so a fresh page with a fresh kernel comes back to the same place.
  async function recover(kernelUrl) {
    probing = true;
    try {
      const reply = await fetch(kernelUrl, { cache: "no-store", signal: AbortSignal.timeout(3000) });
      const silent = unanswered && Date.now() - since > GIVE_UP_MS;
      // JupyterHub answers 424 for a server that it has stopped, and offers to start it again.
      if ([404, 424].includes(reply.status) || (reply.ok && silent)) {
        clearInterval(watch);
        location.reload();
      }
    } catch {
      // The server is still away.
    }
    probing = false;
  }

  const pause = () => Number([...root.querySelectorAll("[data-pulse]")].at(-1)?.dataset.pulse ?? PING_MS);

  const watch = setInterval(() => {
    const kernelUrl = document.querySelector("[data-kernel-url]")?.dataset.kernelUrl;
    const quiet = Date.now() - since;
    if (unanswered && quiet > WORRY_MS) {
      root.dataset.lost = "";
      if (kernelUrl && !probing) recover(kernelUrl);
    } else if (kernelUrl && !unanswered && quiet > pause() && !document.hidden) {
      send({ do: "ping" });
    }
  }, 200);

  model.on("msg:custom", answered);
  return {
    send,
    isIdle: () => !unanswered,
    close() {
      clearInterval(watch);
      model.off("msg:custom", answered);
    },
  };
}
