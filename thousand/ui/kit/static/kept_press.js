// A press that found no session is kept until there is one, across a reload if need be.

const KEPT_PRESS = "thousand_press";
const KEPT_PRESS_MS = 60000;

// A browser that refuses all storage throws at the mere mention of it.
const tabStorage = (() => {
  try {
    return sessionStorage;
  } catch {
    const kept = (window.thousandTabStorage ??= new Map());
    return { getItem: (key) => kept.get(key) ?? null, setItem: (key, value) => kept.set(key, value), removeItem: (key) => kept.delete(key) };
  }
})();

// An address with its language left out and the rest in one order.
function placeOf(address) {
  const parameters = new URLSearchParams(address);
  parameters.delete("lang");
  parameters.sort();
  return parameters.toString();
}

// It is made again only on the same screen, and only if that still has the very same control.
function pressKey(root, event) {
  const { screen, still, address } = root.querySelector("[data-screen], [data-still]")?.dataset ?? {};
  return JSON.stringify([screen ?? still, placeOf(address), event.do, event.value, event.moment]);
}

function controlFor(root, key, typed) {
  const controls = root.querySelectorAll(`${BUTTONS}, form[data-do]`);
  return [...controls].find((each) => pressKey(root, eventFor(each, each.matches("form") ? typed : undefined)) === key);
}

// Such as the minus sign of a typed answer, which a reload switches off.
const switchesOf = (control) => [...control.querySelectorAll("[aria-pressed]")].map((each) => each.getAttribute("aria-pressed")).join();

function keepPress(root, events, keptMs = KEPT_PRESS_MS) {
  for (const event of events) {
    const key = pressKey(root, event);
    const control = controlFor(root, key, event.value);
    if (!control) continue;
    const kept = { key, typed: event.value, switches: switchesOf(control), until: Date.now() + keptMs };
    return tabStorage.setItem(KEPT_PRESS, JSON.stringify(kept));
  }
}

function repeatKeptPress(root, send) {
  const kept = JSON.parse(tabStorage.getItem(KEPT_PRESS));
  tabStorage.removeItem(KEPT_PRESS);
  const control = Date.now() < kept?.until && controlFor(root, kept.key, kept.typed);
  if (!control) return;
  const field = control.elements?.value;
  if (field) field.value = kept.typed;
  if (switchesOf(control) === kept.switches) send(eventFor(control, field?.value));
}
