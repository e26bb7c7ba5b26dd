// The page takes the theme from a cookie before it is first drawn, and from the app once that
// is there. The browser's own bar is given the page's colour.
{
  const page = document.documentElement;
  const systemIsDark = matchMedia("(prefers-color-scheme: dark)");
  const remembered = document.cookie.match(/(?:^|; )thousand_theme=(\w+)/)?.[1];
  const follow = () => {
    const chosen = document.querySelector(".tk-app")?.closest("[data-theme]").dataset.theme ?? remembered;
    const isDark = chosen === "dark" || (chosen !== "light" && systemIsDark.matches);
    const look = isDark ? "dark" : "light";
    if (page.dataset.look === look) return;
    page.dataset.look = look;
    document.querySelector("meta[name=theme-color]").content = getComputedStyle(page).backgroundColor;
  };
  follow();
  systemIsDark.addEventListener("change", follow);
  new MutationObserver(follow).observe(page, { subtree: true, childList: true, attributeFilter: ["data-theme"] });
}
