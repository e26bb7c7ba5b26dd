// The address bar and the Back button. A dialog, or a screen that lies over a page, is a layer. It
// gets an entry in the history, so that Back closes it and leaves the page as it was.

const layersIn = (root) => [
  ...root.querySelectorAll("[data-on-close]:not(dialog)"),
  ...root.querySelectorAll("dialog[data-on-close]"),
];

// An entry's state has its `id` and its `depth` in layers. One that was made for a layer also has
// the id and the depth of the entry `below` it.
// `pathFor` gives the path for a screen, on a host that has a file for each.
function historyKeeper(root, send, pathFor = () => location.pathname) {
  let current = history.state;
  let leaving; // What waits until the entry of a layer that has been closed is left.

  function write(method, state, address) {
    current = state;
    history[method](state, "", address);
  }

  function update() {
    const app = root.querySelector("[data-screen]");
    if (!app || leaving) return;
    const address = pathFor(app) + (app.dataset.address && `?${app.dataset.address}`);
    const [state, depth] = [history.state, layersIn(root).length];
    const fresh = { id: Math.random(), depth };
    if (!state?.id) {
      write("replaceState", fresh, address);
    } else if (depth > state.depth) {
      write("pushState", { ...fresh, below: { id: state.id, depth: state.depth } }, address);
    } else if (depth <= state.below?.depth) {
      leaving = update;
      history.back();
    } else if (depth !== state.depth || location.origin + address !== location.href) {
      write("replaceState", { ...state, depth }, address);
    }
  }

  function arrived({ state }) {
    const [left, then, top] = [current, leaving, layersIn(root).at(-1)];
    [current, leaving] = [state, undefined];
    if (then) then();
    else if (top && state?.id && state.id === left?.below?.id) send({ do: top.dataset.onClose, value: "close" });
    else if (root.querySelector("[data-screen]")) send({ do: "go", value: query() });
  }

  function follow(address, fromDialog) {
    if (leaving) return (leaving = () => follow(address));
    // No address brings a dialog back, so its entry is used for the page that it leads to.
    write(fromDialog && history.state?.below ? "replaceState" : "pushState", null, address);
    send({ do: "go", value: query() });
  }

  window.addEventListener("popstate", arrived);
  return { update, follow, close: () => window.removeEventListener("popstate", arrived) };
}
