// An input with `data-tell` sends its name and text at each change, so a press never overtakes it.
// Enter goes on to the next such input, and after the last puts a phone's keyboard away.
// One with `data-names` may be given a list, and says when it is left or pasted into.

setups.push((root, send) => {
  const tell = (field) => send({ do: "field", value: `${field.dataset.tell}=${field.value}` });
  root.addEventListener("input", ({ target: field }) => {
    if (field.dataset.tell) tell(field);
  });
  root.addEventListener("change", ({ target: field }) => {
    if (field.matches("[data-names]")) send({ do: "names" });
  });
  root.addEventListener("paste", (event) => {
    const field = event.target;
    if (!field.matches?.("[data-names]")) return;
    // The browser would put spaces in place of line breaks.
    event.preventDefault();
    const text = event.clipboardData.getData("text").slice(0, field.maxLength).trim();
    const list = text.replace(/\s*[\t\r\n]\s*/g, "; ");
    field.setRangeText(list, field.selectionStart, field.selectionEnd, "end");
    tell(field);
    send({ do: "names" });
  });
  root.addEventListener("focusin", ({ target: field }) => {
    if (field.dataset?.tell && field.inputMode === "numeric") field.select();
  });
  root.addEventListener("keydown", (event) => {
    const field = event.target;
    if (event.key !== "Enter" || !field.dataset.tell) return;
    event.preventDefault();
    const stops = [...root.querySelectorAll("[data-tell], .tk-keep-go")];
    stops[stops.indexOf(field) + 1]?.focus();
  });
});
