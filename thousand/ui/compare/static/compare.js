// The comparison: going to the row that an address names, and its link for sharing.

setups.push((root) => {
  let reached, held;
  // Rows change places as they are measured, so the row is followed until the reader moves.
  for (const move of ["wheel", "pointerdown", "keydown"]) {
    root.addEventListener(move, () => (held = false), { passive: true });
  }
  const arrive = () => {
    const row = root.querySelector("[data-scroll-here]");
    held ||= row !== reached;
    if (held) row?.scrollIntoView({ block: "center" });
    reached = row;
    // Only the browser knows at which host it reaches the server.
    for (const field of root.querySelectorAll("[data-address-of]")) {
      const address = new URL(field.dataset.addressOf, location.href).href;
      if (field.value !== address) field.value = address;
    }
  };
  new MutationObserver(arrive).observe(root, { childList: true, subtree: true });

  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copy-address]");
    if (!button) return;
    button.parentElement.querySelector("[data-address-of]").select();
    // `navigator.clipboard` is missing on a plain-HTTP address, as in a classroom.
    button.toggleAttribute("data-copied", document.execCommand("copy"));
  });
});
