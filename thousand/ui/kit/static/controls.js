// What counts as a control, the event that it sends, and the mark that shows a press at once.
// The first screen uses this file too, before the app is there.

const BUTTONS = "button[data-action], button[data-do]";

function eventFor(control, value) {
  const moment = control.closest("[data-moment]")?.dataset.moment ?? "";
  const { action } = control.dataset;
  if (action) return { do: "act", value: action, moment };
  return { do: control.dataset.do, value: value ?? control.dataset.value ?? "", moment };
}

// The mark says only that the press was felt. What it did is drawn once that is stored.
function markPressed(root, control) {
  clearPressed(root);
  if (control.getAttribute("aria-disabled") !== "true") control.dataset.pressed = "";
}

function clearPressed(root) {
  for (const control of root.querySelectorAll("[data-pressed]")) delete control.dataset.pressed;
}
