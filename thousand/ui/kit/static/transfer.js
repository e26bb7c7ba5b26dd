// Files to and from the device: the controls of templates/file_transfer.html, answered by
// kit/file_transfer.py.

function inBase64(file) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result.split(";base64,")[1] ?? "");
    reader.onerror = () => resolve("not-readable");
    reader.readAsDataURL(file);
  });
}

setups.push((root, send) => {
  root.addEventListener("change", async ({ target: field }) => {
    const chosen = field.dataset.upload && field.files[0];
    if (!chosen) return;
    const file = chosen.size > Number(field.dataset.mostBytes) ? "too-large" : await inBase64(chosen);
    const moment = field.closest("[data-moment]")?.dataset.moment ?? "";
    // Otherwise choosing the same file again would not count as a change.
    field.value = "";
    send({ do: field.dataset.upload, value: chosen.name, file, moment });
  });

  const saved = new Set();
  const saveWhatIsNew = () => {
    for (const link of root.querySelectorAll("a[data-download]")) {
      if (!saved.has(link.dataset.download)) link.click();
      saved.add(link.dataset.download);
    }
  };
  new MutationObserver(saveWhatIsNew).observe(root, { childList: true, subtree: true });
});
