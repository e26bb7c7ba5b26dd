"""A browser tab that can reach only this machine, and remembers what it was sent."""

import re

from axe_playwright_python.base import AXE_SCRIPT

PLAYABLE = "[data-action]:not([aria-disabled=true])"
RESULT = "[data-role=deal-result]"
WARNING = "[data-role=warning]"
HAND = "[data-role=hand] [data-card]"
SETTLED = ".tk:not([data-busy], :has([data-poll])) :is(.tk-app, .tk-exercise)"
OUTSIDE = re.compile(r"^\w+://(?!(127\.0\.0\.1|localhost)(:\d+)?/)")

# Only the pauses before the bots' moves are shortened.
HURRY = """
const wait = window.setTimeout;
window.setTimeout = (run, ms, ...rest) => {
  const pause = document.querySelector("[data-advance]")?.dataset.advance;
  return wait(run, pause && Number(pause) === ms ? 10 : ms, ...rest);
};
"""


class Tab:
    def __init__(self, browser, width=360, hurry=True, listen=False, **options):
        """`hurry` drops pauses and animations. `listen` keeps what the kernel sends."""
        self.touch = width < 500
        options.setdefault("reduced_motion", "reduce" if hurry else "no-preference")
        viewport = {"width": width, "height": 740}
        self.context = browser.new_context(viewport=viewport, has_touch=self.touch, **options)
        self.context.set_default_timeout(60_000)
        self.outside, self.errors, self.received = [], [], []
        self.context.route(OUTSIDE, self._block)
        if hurry:
            self.context.add_init_script(HURRY)
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._note_refusal)
        if listen:
            self.page.on("websocket", lambda socket: socket.on("framereceived", self._keep))

    def _block(self, route):
        self.outside.append(route.request.url)
        route.abort()

    def _note_refusal(self, message):
        """The page's security policy stops an outside request before it can be routed."""
        if "Content Security Policy" in message.text:
            self.outside.append(message.text)

    def _keep(self, frame):
        """A binary frame begins with a table of offsets, whose bytes may spell a card."""
        if isinstance(frame, bytes):
            frame = frame[8 + 8 * int.from_bytes(frame[:8], "little") :].decode(errors="replace")
        self.received.append(frame)

    def close(self):
        if not self.page.is_closed():
            self.page.goto("about:blank")
        self.context.close()

    def _await(self, *selectors):
        """Playwright's own waiting looks less and less often, and so oversleeps."""
        self.page.wait_for_function(_ALL_SHOWN, arg=selectors, polling=10)

    def settle(self):
        self._await(SETTLED)

    def press(self, selector):
        control = self.page.locator(selector).first
        refused, point = control.evaluate(_AIM)
        if point:
            (self.page.touchscreen.tap if self.touch else self.page.mouse.click)(*point)
        else:
            (control.tap if self.touch else control.click)(force=refused)
        self.settle()

    def visit(self, query):
        """Follow a link to another address of the app, which needs no new kernel."""
        self.settle()
        self.page.evaluate(_FOLLOW, query)
        self.settle()

    def go(self, page):
        """By the header, whose links are in a menu on a phone."""
        if self.touch:
            self.press("header [data-do=pages]")
        self.press(f"{'dialog' if self.touch else 'header nav'} a[href='?page={page}']")

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def has(self, selector):
        return self.page.locator(selector).count() > 0

    def text(self, selector):
        return self.page.locator(selector).first.inner_text().replace("\ufe0e", "")

    def values(self, selector, attribute):
        script = "(found, name) => found.map(element => element.getAttribute(name))"
        return self.page.locator(selector).evaluate_all(script, attribute)

    def await_turn(self):
        self._await(PLAYABLE, SETTLED)

    def insist(self, selector):
        """Make a move, whatever the coach thinks of it."""
        self.press(selector)
        if self.has(WARNING):
            self.press("[data-action=continue]")

    def whole_hint(self):
        """The presses are made in the page, which is quicker than tapping."""
        for step in range(1, 5):
            self.page.dispatch_event("[data-do=hint]", "click")
            self._await(f"[data-role=hint][data-step='{step}']")
        self.settle()

    def follow_hint(self):
        self.whole_hint()
        self.press("button.tk-hint")
        self.await_turn()

    def position(self):
        return self.values(HAND, "data-card"), self.values("[data-fly]", "data-fly")

    def check_fit(self):
        """No sideways scroll, and 44 px each way of every card to press, that nothing covers."""
        assert self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        assert self.page.evaluate(_SMALL_TARGETS) == []

    def check_accessibility(self):
        self.page.wait_for_function("!document.getAnimations().length")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE_SCRIPT)
        assert self.page.evaluate(_SERIOUS_FINDINGS) == []


_ALL_SHOWN = """selectors => selectors.every(selector => {
  const found = document.querySelector(selector);
  const box = found?.getBoundingClientRect();
  return box?.width && box.height && found.checkVisibility({visibilityProperty: true});
})"""

# Playwright watches a control for several frames before it presses. That is left out only where
# nothing can move: the page is at rest, and the control is in sight with nothing over it.
_AIM = """control => {
  const refused = control.getAttribute("aria-disabled") === "true";
  const {left, top, width, height} = control.getBoundingClientRect();
  const point = [left + width / 2, top + height / 2];
  const isReady = control.matches(".tk :is(button:enabled, a[data-go])")
    && !control.parentElement.closest("[aria-disabled=true]")
    && !document.querySelector("[data-busy], [data-poll], [data-advance]")
    && !document.getAnimations().length
    && control.contains(document.elementFromPoint(...point));
  return [refused, isReady ? point : null];
}"""

_FOLLOW = """query => {
  history.pushState(null, "", `?${query}`);
  dispatchEvent(new PopStateEvent("popstate"));
}"""

_SERIOUS_FINDINGS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .map(({id, nodes}) => [id, nodes[0].html.slice(0, 200)])"""

_SMALL_TARGETS = """() => [
  ...(document.querySelector("dialog[open]") ?? document).querySelectorAll(".tk button")
].filter(button => {
  button.scrollIntoView({block: "nearest"});
  const box = button.getBoundingClientRect();
  if (box.width < 43.9 || box.height < 43.9) return true;
  return button.dataset.card && [[3, 3], [43, 3], [3, 43], [43, 43]].some(
    ([x, y]) => document.elementsFromPoint(box.left + x, box.top + y)
      .find(each => !each.matches(".tk-shield")) !== button);
}).map(button => button.outerHTML.slice(0, 150))"""
