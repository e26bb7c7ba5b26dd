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
  const upload = async (control, event, chosen) => {
    const file = chosen.size > Number(control.dataset.mostBytes) ? "too-large" : await inBase64(chosen);
    const moment = control.closest("[data-moment]")?.dataset.moment ?? "";
    send({ do: event, value: chosen.name, file, moment });
  };
  root.addEventListener("change", async ({ target: field }) => {
    const chosen = field.dataset.upload && field.files[0];
    if (!chosen) return;
    await upload(field, field.dataset.upload, chosen);
    // Otherwise choosing the same file again would not count as a change.
    field.value = "";
  });
  // A button with `data-upload-text` sends the text area beside it as a file.
  root.addEventListener("click", ({ target }) => {
    const button = target.closest("[data-upload-text]");
    if (!button) return;
    const text = button.parentElement.querySelector("textarea").value;
    upload(button, button.dataset.uploadText, new File(["\ufeff", text], button.dataset.name));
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
