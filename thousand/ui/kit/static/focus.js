// The keyboard: arrows move within a group, and the focus follows the game.

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

function moveByArrow(event) {
  const group = event.target.closest("[data-arrows]");
  if (!group || event.altKey || event.metaKey) return;
  const buttons = [...group.querySelectorAll("button")];
  const at = buttons.indexOf(event.target);
  const jumps = { Home: 0, End: buttons.length - 1 };
  const to = jumps[event.key] ?? (at + ARROWS[event.key] + buttons.length) % buttons.length;
  if (!buttons[to]) return;
  event.preventDefault();
  buttons[to].focus();
}

// JupyterLab would act on these keys too. Every other, such as Shift+Enter, is left to it.
function isOurKey({ target, key, shiftKey, ctrlKey, altKey, metaKey }) {
  if (ctrlKey || altKey || metaKey || (shiftKey && key === "Enter")) return false;
  if (target.closest("dialog, input")) return true;
  const isArrow = (key in ARROWS || ["Home", "End"].includes(key)) && target.closest("[data-arrows]");
  return Boolean(isArrow || ([" ", "Enter"].includes(key) && target.closest("button, a, summary")));
}

function firstControl(root) {
  const area = root.querySelector("[data-controls]");
  const controls = [...(area?.querySelectorAll("button, input") ?? [])];
  const main = controls.filter((control) => !control.closest("[data-aside]"));
  return (
    area?.querySelector("[data-first]") ??
    main.find((control) => control.getAttribute("aria-disabled") !== "true") ??
    main[0] ??
    controls[0]
  );
}

// A heading starts something new to read, so that is shown from its top.
function takeFocus(element) {
  if (element.matches("h2")) (element.closest("dialog") ?? window).scrollTo(0, 0);
  element.focus();
}

// Returns a function to call before each redraw, which returns the one to call after it.
function focusKeeper(root) {
  let byKeyboard = false;
  let pressedOpener;
  root.addEventListener("click", ({ target }) => {
    if (!target.closest("[data-pauses]")) pressedOpener = target.closest("[aria-haspopup]");
  });
  root.addEventListener("pointerdown", () => (byKeyboard = false));
  root.addEventListener("keydown", (event) => {
    byKeyboard = true;
    if (isOurKey(event)) event.stopPropagation();
    moveByArrow(event);
  });
  const task = () => root.querySelector("[data-controls]")?.dataset.task;
  const cover = () => root.querySelector("[data-pauses]");

  return () => {
    const [held, before] = [document.activeElement, task()];
    const inside = root.contains(held);
    const [covered, taker] = [cover(), root.querySelector("[data-takes-focus]")];
    return () => {
      const newTaker = root.querySelector("[data-takes-focus]");
      if (newTaker && newTaker !== taker) return takeFocus(newTaker);
      if (covered && !cover() && pressedOpener?.isConnected) {
        return pressedOpener.focus({ preventScroll: true });
      }
      if (!inside || root.querySelector("dialog[open]")) return;
      const lost = document.activeElement !== held || !held.isConnected;
      const moved = byKeyboard && task() && task() !== before;
      if (!lost && !(moved && !held.closest("[data-keeps-focus], nav"))) return;
      const closed = held.closest("dialog")?.dataset.onClose;
      const opener = closed && root.querySelector(`[aria-haspopup][data-do="${closed}"]`);
      (opener || firstControl(root))?.focus({ preventScroll: !byKeyboard });
    };
  };
}
