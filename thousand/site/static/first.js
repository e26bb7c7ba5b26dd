// The static site's part of the first screen: it picks the language, and the screen for the address.

const fileAddress = addressOfFile(location.pathname.slice(ROOT.pathname.length));
if (fileAddress && !location.search) history.replaceState(null, "", fileAddress);

const wanted = [new URLSearchParams(location.search).get("lang"), document.cookie.match(/thousand_language=(\w+)/)?.[1], ...navigator.languages];
const language = wanted.map((code) => code?.toLowerCase().split(/[-_]/)[0]).find((code) => Object.hasOwn(SITE.texts, code)) ?? "en";
document.documentElement.lang = language;
for (const line of loading.querySelectorAll("[data-text]")) line.textContent = SITE.texts[language][line.dataset.text];
status.dataset.kept = SITE.texts[language].kept;
first.firstElementChild.innerHTML = SITE.art;

const remembered = rememberedScreens();
const atHand = (place) => (remembered ? remembered[place] : screenInPage(document, place, language));

findScreen = async (place) => {
  const file = fileFor(place, language);
  if (atHand(place) || remembered || !file) return atHand(place);
  const page = await fetch(new URL(file, ROOT)).then((response) => response.text(), () => "");
  return screenInPage(new DOMParser().parseFromString(page, "text/html"), place, language);
};
showScreen(atHand(placeOf(location.search)));
if (first.hidden) showScreenAtAddress();
