// A press that found no session is kept across the reload that brings a new one.

const KEPT_PRESS = "thousand_press";
const KEPT_PRESS_MS = 60000;
const BUTTONS = "button[data-action], button[data-do]";

// It is made again only on the same screen, and only if that still has the very same button.
function pressKey(root, event) {
  const { screen, address } = root.querySelector("[data-screen]")?.dataset ?? {};
  return JSON.stringify([screen, address, event.do, event.value, event.moment]);
}

const buttonFor = (root, key) => [...root.querySelectorAll(BUTTONS)].find((each) => pressKey(root, eventFor(each)) === key);

function keepPress(root, events) {
  const key = events.map((event) => pressKey(root, event)).find((each) => buttonFor(root, each));
  if (key) sessionStorage.setItem(KEPT_PRESS, JSON.stringify({ key, until: Date.now() + KEPT_PRESS_MS }));
}

function repeatKeptPress(root, send) {
  const kept = JSON.parse(sessionStorage.getItem(KEPT_PRESS));
  sessionStorage.removeItem(KEPT_PRESS);
  const button = Date.now() < kept?.until && buttonFor(root, kept.key);
  if (button) send(eventFor(button));
}
