// A double tap acts once. For a moment after a press, a small shield lies under the finger, so that
// the second tap cannot land on whatever has moved there.

const DOUBLE_TAP_MS = 400;
const TOOLS = "button[data-do]:not([data-card], [data-do=answer])";

// Returns a function to call after each redraw.
function doubleTapGuard(root) {
  const shield = document.createElement("div");
  shield.className = "tk-shield";
  let tap;
  let timer;

  function lower() {
    tap = undefined;
    shield.remove();
  }

  function raise() {
    if (!tap) return;
    shield.remove();
    // A tool that has stayed in its place, such as Undo or a digit, may be pressed again at once.
    const under = document.elementFromPoint(tap.x, tap.y)?.closest(TOOLS);
    if (under && toolOf(under) === tap.tool) return;
    // An open dialog makes everything outside it inert.
    (root.querySelector("dialog[open]") ?? root.parentElement).append(shield);
    shield.style.translate = "";
    const { left, top, width, height } = shield.getBoundingClientRect();
    shield.style.translate = `${tap.x - left - width / 2}px ${tap.y - top - height / 2}px`;
  }

  root.addEventListener("click", ({ target, detail, clientX: x, clientY: y }) => {
    const control = target.closest("button, a[data-go]");
    if (!control || !detail) return;
    tap = { x, y, tool: toolOf(control) };
    clearTimeout(timer);
    timer = setTimeout(lower, DOUBLE_TAP_MS);
    raise();
  });
  shield.addEventListener("mousedown", (event) => event.preventDefault());
  return raise;
}

const toolOf = (control) => `${control.dataset.do} ${control.getAttribute("aria-label") ?? control.textContent}`;
