// The page's entry point. It draws the HTML that Python sends and reports presses; it knows no rule.
// The other files are joined to this one by kit/assets.py.

const POLL_MS = 100;

// Other files add functions here. Each is called once, with the widget's root and `send`.
const setups = [];

function listen(root, send, follow) {
  root.addEventListener("click", (event) => {
    const link = event.target.closest("a[data-go]");
    const button = event.target.closest(BUTTONS);
    if (link) {
      if (event.metaKey || event.ctrlKey || event.shiftKey) return;
      event.preventDefault();
      markPressed(root, link);
      follow(link.href, link.closest("dialog"));
    } else if (button) {
      markPressed(root, button);
      send(eventFor(button));
    } else if (event.target.matches("dialog") && isOutside(event)) {
      event.target.close();
    }
  });
  root.addEventListener("submit", (event) => {
    event.preventDefault();
    const field = event.target.elements.value;
    if (event.submitter) markPressed(root, event.submitter);
    send(eventFor(event.target, field.value));
    if (document.activeElement === field) field.select();
  });
  const closed = ({ target }) => send({ do: target.dataset.onClose, value: "close" });
  root.addEventListener("close", closed, true);
}

function isOutside({ target, clientX: x, clientY: y }) {
  const box = target.getBoundingClientRect();
  return x < box.left || x > box.right || y < box.top || y > box.bottom;
}

const isHeld = (root) => root.querySelector("[data-role=error], [data-pauses]");

// A bot moves when the page asks, so that each of its moves can be seen.
function pacer(root, send) {
  let timer, awaited;
  return () => {
    const waiting = !isHeld(root) && root.querySelector("[data-advance]");
    const event = waiting && { ...eventFor(waiting), do: "advance" };
    const pause = waiting && event.moment && `${event.moment} ${waiting.dataset.advance}`;
    // A redraw in the middle of a pause, as for a line of talk, does not make it longer.
    if (pause && pause === awaited) return;
    clearTimeout(timer);
    awaited = pause;
    if (!waiting) return;
    const advance = () => {
      awaited = undefined;
      if (root.isConnected) send(event);
    };
    timer = setTimeout(advance, Number(waiting.dataset.advance));
  };
}

// A session only answers messages, so the page keeps asking while a background job runs.
function poll(root, send, isIdle) {
  const ask = () => {
    const isOnTop = root.querySelector("dialog [data-poll]") && !root.querySelector("[data-role=error]");
    const waiting = isOnTop || (root.querySelector("[data-poll]") && !isHeld(root));
    if (waiting && isIdle()) send({ do: "poll" });
  };
  return setInterval(ask, POLL_MS);
}

function render({ model, el }) {
  el.classList.add("tk");
  el.innerHTML = `<svg class="tk-art" aria-hidden="true">${model.get("art")}</svg><div></div>`;
  const root = el.lastElementChild;
  const { send, isIdle, close } = connect(model, el, () => {
    clearPressed(root);
    addresses.update();
  });
  const addresses = historyKeeper(root, send, model.pathFor);
  const raiseShield = doubleTapGuard(root);
  const polling = poll(root, send, isIdle);
  const [keepFocus, reveal, pace] = [focusKeeper(root), revealer(root), pacer(root, send)];
  let screen;
  let greeted; // The query that the session was first told of.

  // A link may have been followed on the first screen since the hello, and a control pressed there.
  function catchUpWithFirstScreen() {
    const isThere = greeted === query();
    greeted = isThere ? undefined : query();
    if (isThere) repeatKeptPress(root, send);
    else send({ do: "go", value: query() });
  }

  function draw() {
    const [places, restoreFocus] = [cardPlaces(root), keepFocus()];
    morph(root, model.get("html"));
    root.querySelector("dialog:not([open])")?.showModal();
    const app = root.querySelector("[data-screen]");
    const arrived = app && app.dataset.screen !== screen;
    if (app) showTitle(app);
    if (arrived) {
      window.scrollTo(0, 0);
      const start = app.querySelector("input[data-takes-focus]") ?? app.querySelector("h1[tabindex]");
      if (screen) (start ?? firstControl(root))?.focus({ preventScroll: true });
      screen = app.dataset.screen;
    } else {
      restoreFocus();
    }
    if (app && greeted !== undefined) catchUpWithFirstScreen();
    glide(root, arrived ? new Map() : places);
    reveal(arrived);
    raiseShield();
    pace();
  }

  listen(root, send, addresses.follow);
  for (const setup of setups) setup(root, send);
  model.on("change:html", draw);
  draw();
  if (root.querySelector("[data-hello]")) {
    greeted = query();
    sayHello(send, model.isLocal);
  }
  return () => {
    close();
    clearInterval(polling);
    model.off("change:html", draw);
    addresses.close();
  };
}

export default { render };
