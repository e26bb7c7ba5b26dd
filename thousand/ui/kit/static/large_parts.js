// Asks for the large parts that a drawing needs, and keeps them outside it. See kit/large_parts.py.

setups.push((root, send) => {
  const kept = document.createElement("div");
  const isKept = (name) => kept.querySelector(`[data-part="${name}"]`);
  let asked = [];
  kept.className = "tk-art";
  kept.setAttribute("aria-hidden", "true");
  root.before(kept);
  const redrawn = () => {
    for (const sent of root.querySelectorAll("[data-part]")) {
      sent.hidden = false;
      if (isKept(sent.dataset.part)) sent.remove();
      else kept.append(sent);
    }
    const lacking = root.querySelector("[data-needs]")?.dataset.needs.split(" ").filter((name) => !isKept(name)) ?? [];
    for (const name of lacking) if (!asked.includes(name)) send({ do: "part", value: name });
    asked = lacking;
  };
  new MutationObserver(redrawn).observe(root, { childList: true, subtree: true, attributeFilter: ["data-needs"] });
});
