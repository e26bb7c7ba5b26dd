// The first screen, which only looks like the app. A link on it changes the address that the app
// will open, and any other press is kept for the app to make.

const EARLY_PRESS_MS = 600000;
const loading = document.getElementById("tk-loading");
const first = document.getElementById("tk-first");
const status = document.getElementById("tk-status");

// A host may know of more screens than those in the page.
let findScreen = async (place, language) => screenInPage(document, place, language);

function screenInPage(page, place, language) {
  const screens = page.querySelectorAll(`#tk-loading template[lang="${language}"]`);
  return [...screens].find((each) => placeOf(each.dataset.query) === place)?.innerHTML;
}

function showScreen(html) {
  first.hidden = !html || loading.className === "tk-old";
  first.lastElementChild.innerHTML = html ?? "";
}

async function showScreenAtAddress() {
  const place = placeOf(location.search);
  const html = await findScreen(place, document.documentElement.lang);
  if (place !== placeOf(location.search) || !loading.isConnected) return;
  showScreen(html);
  window.scrollTo(0, 0);
}

function keepEarlyPress(control, event) {
  markPressed(first, control);
  keepPress(first, [event], EARLY_PRESS_MS);
  status.textContent = status.dataset.kept;
}

first.addEventListener("click", (event) => {
  const [link, button] = ["a[data-go]", BUTTONS].map((kind) => event.target.closest(kind));
  if (link && !(event.metaKey || event.ctrlKey || event.shiftKey)) {
    event.preventDefault();
    markPressed(first, link);
    tabStorage.removeItem(KEPT_PRESS);
    const [address, language] = [new URL(link.href), new URLSearchParams(location.search).get("lang")];
    if (language) address.searchParams.set("lang", language);
    history.pushState(null, "", address);
    showScreenAtAddress();
  } else if (button) {
    keepEarlyPress(button, eventFor(button));
  }
});
first.addEventListener("submit", (event) => {
  event.preventDefault();
  keepEarlyPress(event.submitter ?? event.target, eventFor(event.target, event.target.elements.value.value));
});
window.addEventListener("popstate", () => loading.isConnected && showScreenAtAddress());
