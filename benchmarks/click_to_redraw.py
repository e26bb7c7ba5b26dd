"""The time from a click to the frames that show the press and its result, against a bare widget's.

    python -m benchmarks.click_to_redraw [GAMES]

The bare widget is an ipywidgets button that changes a label, under stock Voilà. The table is played
with its default settings but for the bots' pauses, at deal 10 and at deal 100 of a game, with the
same cards at both. Clicks take turns among the three pages, so that each meets the same load.
"""

from __future__ import annotations

import statistics
import sys
import tempfile
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Page

from benchmarks.pages import chromium, served
from thousand import Game, Rules, bots, coach
from thousand.storage.database import Database, learner_id
from thousand.storage.games import SavedGames
from thousand.storage.preferences import Preferences

DEALS = (10, 100)
TOKEN = "0" * 32
THINKING_MS = 400
"""The pause before each click, since a person looks at the table first."""

BARE = """
import ipywidgets
button, label = ipywidgets.Button(description="Press"), ipywidgets.HTML("0")
button.on_click(lambda _: setattr(label, "value", str(int(label.value) + 1)))
ipywidgets.VBox([button, label])
"""

# A message posted in an animation frame arrives just after that frame is painted.
CLICK = """([control, watched]) => new Promise((resolve) => {
  const shown = () => document.querySelector(watched).dataset.moment
    ?? document.querySelector(watched).textContent;
  const [before, start] = [shown(), performance.now()];
  const painted = () => new Promise((done) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => done(performance.now() - start);
    requestAnimationFrame(() => channel.port2.postMessage(0));
  });
  let pressed;
  const observer = new MutationObserver(() => {
    if (document.querySelector("[data-pressed]")) pressed ??= painted();
    if (shown() === before) return;
    observer.disconnect();
    const result = painted();
    resolve(Promise.all([pressed ?? result, result]));
  });
  observer.observe(document.body, {subtree: true, childList: true, attributes: true});
  document.querySelector(control).click();
})"""


def game_at_deal(number: int, cards: Game) -> Game:
    """A game at the start of this deal, which has the hands and talon of `cards`.

    Random play fills the earlier deals, since it never gets near the end of the game.
    """
    game, bot = Game.new(cards.rules, seed=1), bots.create("random", seed=1)
    while len(game.finished) < number - 1:
        game = game if game.turn is not None else game.next_deal()
        game = game.play(bot.choose(game.view(game.turn or 0)))
    (deal,) = cards.to_record()["deals"]
    return game.next_deal(deal["hands"], deal["talon"])


def open_page(browser: Browser, url: str) -> Page:
    context = browser.new_context(viewport={"width": 360, "height": 740})
    context.route(lambda address: "127.0.0.1" not in address, lambda route: route.abort())
    context.add_cookies([{"name": "thousand_learner", "value": TOKEN, "url": url}])
    page = context.new_page()
    page.goto(url)
    return page


def click(page: Page, control: str, watched: str) -> list[float]:
    """Click, and return the milliseconds until the press is painted, and a change in `watched`."""
    page.wait_for_selector(control)
    page.wait_for_timeout(THINKING_MS)
    return list(page.evaluate(CLICK, [control, watched]))


def move(page: Page, games: SavedGames, game_id: int) -> list[float] | None:
    """Make the coach's move, which draws no warning, and return its milliseconds.

    It is `None` once the deal is over, or if the move takes more than one click.
    """
    page.wait_for_selector("[data-action]:not([aria-disabled=true])")
    view = games.load(game_id).game.view(0)
    if not view.actions:
        return None
    # Those that ask first, or need the other player chosen, take more than one click.
    shown = page.eval_on_selector_all("[data-action]", "all => all.map((e) => e.dataset.action)")
    ranked = [str(option.action) for option in coach.advise(view).options]
    action = next(each for each in ranked if each in shown)
    if action != ranked[0] or action == "write-off":
        return None
    taken = click(page, f"[data-action='{action}']", "[data-moment]")
    page.wait_for_selector("[data-action]:not([aria-disabled=true])")
    return taken


def main(count: str = "8") -> None:
    times: dict[str, list[list[float]]] = {"bare": [], **{f"deal {number}": [] for number in DEALS}}
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(BARE)])
        notebook.metadata.kernelspec = {"name": "python3", "display_name": "", "language": "python"}
        nbformat.write(notebook, folder / "bare.ipynb")
        games = SavedGames(Database(folder), learner_id(TOKEN))
        Preferences(games.database, games.learner).choose("speed", "instant")
        with (
            served(folder, "voila", "bare.ipynb") as stock,
            served(folder, "thousand", "serve", f"--data-dir={folder}") as app,
            chromium() as browser,
        ):
            bare, tables = open_page(browser, stock), [open_page(browser, app) for _deal in DEALS]
            for seed in range(int(count)):
                cards = Game.new(Rules.load("russian"), seed)
                ids = [games.add(game_at_deal(number, cards)).id for number in DEALS]
                for table, game_id in zip(tables, ids, strict=True):
                    table.wait_for_selector("[data-screen]")
                    table.evaluate(f"history.pushState(0, '', '?page=practice&game={game_id}')")
                    table.evaluate("dispatchEvent(new PopStateEvent('popstate'))")
                    table.wait_for_selector(f"[data-moment^='{game_id}.']")
                while True:
                    taken = [move(table, games, n) for table, n in zip(tables, ids, strict=True)]
                    if None in taken:
                        break
                    for number, each in zip(DEALS, filter(None, taken), strict=True):
                        times[f"deal {number}"].append(each)
                    times["bare"].append(click(bare, "button", ".widget-html-content"))
    usual = statistics.median(result for _pressed, result in times["bare"])
    for what, clicks in times.items():
        medians = map(statistics.median, zip(*clicks, strict=True))
        pressed, result = (f"{each:.0f} ms, {each / usual:.2f} × bare" for each in medians)
        print(f"{what}: {len(clicks)} clicks; first frame {pressed}; result {result}")


if __name__ == "__main__":
    main(*sys.argv[1:])
