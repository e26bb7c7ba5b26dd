// The rules editor: fields that are sent when they are left.

setups.push((root, send) => {
  root.addEventListener("change", ({ target: field }) => {
    if (field.form?.matches("[data-on-change]")) send(eventFor(field.form, field.value));
  });

  // Once a field has been typed in, it no longer follows its attribute by itself.
  const follow = (changes) => {
    for (const { target } of changes) {
      if (target.form?.matches("[data-on-change]")) target.value = target.defaultValue;
    }
  };
  new MutationObserver(follow).observe(root, { subtree: true, attributeFilter: ["value"] });
});
