// The app's dealings with the browser: who this is, the title and the language.

const COOKIE = "thousand_learner";
const KEPT = "path=/; max-age=34560000; samesite=lax";

// The server sets this cookie. Under a stock Voilà there is none, so the page makes its own.
function learnerToken() {
  const found = document.cookie.match(new RegExp(`(?:^|; )${COOKIE}=([0-9a-f]{32})(?:;|$)`));
  if (found) return found[1];
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const token = [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("");
  document.cookie = `${COOKIE}=${token}; ${KEPT}`;
  return token;
}

// A session in the browser itself has one learner, and needs no cookie.
function sayHello(send, isLocal) {
  const languages = [...navigator.languages].slice(0, 20);
  const origin = document.cookie.match(/(?:^|; )thousand_origin=(\w{64})/)?.[1] ?? "";
  send({ do: "hello", value: query(), learner: isLocal ? "" : learnerToken(), origin, languages, home: (location.origin + location.pathname).slice(0, 500) });
}

const query = () => location.search.slice(0, 4000);

// These are for the loading page, which is shown before the app can say anything.
function remember(name, value) {
  if (value && !document.cookie.includes(`${name}=${value}`)) document.cookie = `${name}=${value}; ${KEPT}`;
}

function showTitle(app) {
  const { title, chosenLanguage, chosenTheme } = app.dataset;
  document.title = title;
  remember("thousand_language", chosenLanguage);
  remember("thousand_theme", chosenTheme);
  document.documentElement.lang = app.closest("[lang]").lang;
  document.getElementById("tk-loading")?.remove();
}
