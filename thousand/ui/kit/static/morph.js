// Bring a live tree into line with new HTML, keeping the nodes that stay. That preserves focus,
// typed text and scroll positions, and lets a live region announce only what is new.

const keyOf = (node) => `${node.nodeName} ${node.dataset?.key ?? ""}`;

function morph(root, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(root, template.content);
}

function morphChildren(parent, wanted) {
  const spare = new Map();
  for (const node of parent.childNodes) {
    const key = keyOf(node);
    if (!spare.has(key)) spare.set(key, []);
    spare.get(key).push(node);
  }
  const pairs = [...wanted.childNodes].map((node) => [spare.get(keyOf(node))?.shift(), node]);
  for (const unused of spare.values()) unused.forEach((node) => node.remove());

  // Moving an element would blur it, so text is what gets moved out of the way.
  let next = parent.firstChild;
  for (const [kept, node] of pairs) {
    const placed = kept ?? node;
    if (kept) morphNode(kept, node);
    if (kept?.nodeType === Node.ELEMENT_NODE) {
      while (next !== kept && next?.nodeType === Node.TEXT_NODE) {
        const text = next;
        next = next.nextSibling;
        text.remove();
      }
    }
    if (placed === next) next = next.nextSibling;
    else parent.insertBefore(placed, next);
  }
}

function morphNode(node, wanted) {
  if (node.isEqualNode(wanted)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = wanted.nodeValue;
    return;
  }
  for (const { name } of [...node.attributes]) {
    if (!wanted.hasAttribute(name) && name !== "open") node.removeAttribute(name);
  }
  for (const { name, value } of wanted.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  morphChildren(node, wanted);
}
