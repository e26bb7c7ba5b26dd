// Copies a link that is to be passed on. `navigator.clipboard` is missing on a plain-HTTP address.
setups.push((root) => {
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-copy-link]");
    if (!button) return;
    getSelection().selectAllChildren(button.parentElement.querySelector("a"));
    button.toggleAttribute("data-copied", document.execCommand("copy"));
  });
});
