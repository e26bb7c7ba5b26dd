// Cards glide from where they were to where they are. The page is already in its new state
// while they do, so nothing waits for an animation.

const GLIDE_MS = 260;
const stillness = window.matchMedia("(prefers-reduced-motion: reduce)");

function cardPlaces(root) {
  const cards = [...root.querySelectorAll("[data-fly]")];
  return new Map(cards.map((card) => [card.dataset.fly, card.getBoundingClientRect()]));
}

function glide(root, before) {
  if (stillness.matches) return;
  const moves = [];
  for (const card of root.querySelectorAll("[data-fly]")) {
    const anchor = root.querySelector(`[data-anchor="${card.dataset.from}"]`);
    const known = before.get(card.dataset.fly);
    moves.push([card, known ?? anchor?.getBoundingClientRect(), card.getBoundingClientRect(), known]);
  }
  for (const [card, from, to, known] of moves) {
    if (!from || !to.width) continue;
    const x = from.left + from.width / 2 - (to.left + to.width / 2);
    const y = from.top + from.height / 2 - (to.top + to.height / 2);
    if (known && Math.abs(x) + Math.abs(y) < 2) continue;
    const scale = known ? from.width / to.width : 0.5;
    // Only the picture moves. The button stays where a finger will look for it.
    card.firstElementChild.animate(
      [{ transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: known ? 1 : 0 }, {}],
      { duration: GLIDE_MS, easing: "cubic-bezier(.2, .7, .2, 1)" },
    );
  }
}

// Scroll anything new that is marked `data-reveal` into sight.
function revealer(root) {
  let shown = new Set();
  return (quietly) => {
    const now = new Set(root.querySelectorAll("[data-reveal]"));
    for (const element of now) {
      if (!quietly && !shown.has(element)) element.scrollIntoView({ block: "nearest" });
    }
    shown = now;
  };
}
