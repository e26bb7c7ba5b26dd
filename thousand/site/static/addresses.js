// The site's files for lessons and words, and the screens that a returning visitor last saw.
// Both the first screen and the app use this. The build puts SITE before it.

const REMEMBERED = `thousand screens ${ROOT.pathname}`;
const KINDS = { lesson: "course", term: "glossary" };

// The file that has an address's own title and text, as thousand/site/pages.py names it.
function fileFor(address, language) {
  const parameters = new URLSearchParams(address);
  const kind = Object.keys(KINDS).find((each) => parameters.get("page") === KINDS[each]);
  const name = SITE.pages[language]?.[kind]?.[parameters.get(kind)];
  return name && !parameters.has("rules") ? name : undefined;
}

function addressOfFile(file) {
  for (const [lang, kinds] of Object.entries(SITE.pages)) {
    for (const [kind, files] of Object.entries(kinds)) {
      const id = Object.keys(files).find((each) => files[each] === file);
      if (id) return `?${new URLSearchParams({ page: KINDS[kind], [kind]: id, lang })}`;
    }
  }
}

function rememberedScreens() {
  try {
    return JSON.parse(localStorage.getItem(REMEMBERED));
  } catch {
    return null;
  }
}

// A newcomer's first screen would be wrong for anyone who has stored something. They get the home
// page or the last screen as they left it.
let remembering;
function rememberScreen(widget, hasStored) {
  const remember = () => {
    const app = widget.querySelector("[data-screen]");
    if (!app || widget.querySelector("dialog, [data-download], [data-role=error]")) return;
    const html = widget.lastElementChild.innerHTML.replace(" data-screen=", " data-still=");
    const screens = { "": rememberedScreens()?.[""], [placeOf(app.dataset.address)]: html };
    try {
      if (hasStored) localStorage.setItem(REMEMBERED, JSON.stringify(screens));
      else localStorage.removeItem(REMEMBERED);
    } catch {
      // The next start is only less pretty.
    }
  };
  clearTimeout(remembering);
  remembering = setTimeout(remember, 300);
  window.onpagehide = remember;
}
