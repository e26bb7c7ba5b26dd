"""A page with the widget's styles and no server, to show the HTML of a `Screen` in."""

from axe_playwright_python.base import AXE_SCRIPT

from thousand.drawing import faces

_SHOW = """html => {
  document.querySelector("#root").innerHTML = html;
  document.querySelector("dialog")?.showModal();
  // What fades in and out is held where it is meant to be read.
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = animation.effect.getTiming().duration / 2;
  }
}"""

# axe cannot judge text on a gradient. So while it looks, each is flattened to whichever of its
# colours is nearest in brightness to the text on it. Nor does it see the shape under a card's
# index, which it would compare with the page instead.
_SERIOUS_FINDINGS = """async (options) => {
  const brightness = colour => {
    const [red, green, blue] = colour.match(/[\\d.]+/g);
    return .21 * red + .72 * green + .07 * blue;
  };
  const flattened = [...document.querySelectorAll("#root :not(svg *)")].flatMap(element => {
    const {backgroundImage, color} = getComputedStyle(element);
    const gap = stop => Math.abs(brightness(stop) - brightness(color));
    const stops = backgroundImage.match(/rgb\\(.*?\\)/g)?.sort((a, b) => gap(a) - gap(b));
    return stops ? [[element, element.style.cssText, stops[0]]] : [];
  });
  for (const [element, , colour] of flattened) element.style.background = colour;
  const {violations} = await axe.run("#root", {
    resultTypes: ["violations"], elementRef: true, selectors: false, preload: false, ...options});
  for (const [element, style] of flattened) element.style.cssText = style;
  const isOnACard = node => node.element.matches(".tk-card text");
  return violations
    .filter(({impact}) => ["serious", "critical"].includes(impact))
    .flatMap(({id, nodes}) => nodes.map(node => ({id, ...node})))
    .filter(node => node.id !== "color-contrast" || !isOnACard(node))
    .map(({id, html, failureSummary}) => `${id}: ${html.slice(0, 150)} ${failureSummary}`);
}"""


class Easel:
    def __init__(self, browser, css):
        self.page = browser.new_page(reduced_motion="reduce")
        self.page.set_content(
            f"<!doctype html><style>body {{ margin: 0 }} {css}</style><div class='tk'>"
            f"<svg class='tk-art' aria-hidden='true'>{faces.defs()}</svg>"
            "<div id='root'></div></div>"
        )
        self.page.add_script_tag(content=AXE_SCRIPT)

    def show(self, html):
        self.page.evaluate(_SHOW, html)

    def resize(self, width):
        self.page.set_viewport_size({"width": width, "height": 1024 if width == 768 else 740})

    def use_theme(self, theme):
        self.page.evaluate("theme => root.firstElementChild.dataset.theme = theme", theme)

    def scrolls_sideways(self):
        return self.page.evaluate(
            "[document.documentElement, ...document.querySelectorAll('dialog')]"
            ".some(element => element.scrollWidth > element.clientWidth)"
        )

    def serious_findings(self, *only):
        """By all of axe's rules, or by those named."""
        return self.page.evaluate(_SERIOUS_FINDINGS, {"runOnly": list(only)} if only else {})
