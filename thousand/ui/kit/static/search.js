// A form with `data-as-typed` sends that event as its field changes, after a short pause.
// What a search or a tab brings up is shown from its top.

const TYPING_MS = 120;

setups.push((root, send) => {
  let timer;
  root.addEventListener("input", ({ target: field }) => {
    const name = field.form?.dataset.asTyped;
    if (!name) return;
    field.closest("dialog")?.scrollTo(0, 0);
    clearTimeout(timer);
    timer = setTimeout(() => field.isConnected && send({ do: name, value: field.value }), TYPING_MS);
  });
  root.addEventListener("click", ({ target }) => {
    target.closest("[data-do=help_tab]")?.closest("dialog")?.scrollTo(0, 0);
  });
  root.addEventListener("submit", () => clearTimeout(timer));
});
