"""What users' scripts, lessons and bookmarks rely on. Add to it freely, but change nothing here."""

import inspect
import json
import re
from importlib import import_module
from pathlib import Path
from pkgutil import resolve_name

import pytest
import typer
from typer.testing import CliRunner

from tests.support import released
from tests.support.released import CLASS_CODE, FILES, TEACHERS_KEY, link
from tests.support.screen import visit
from thousand import Game, IllegalAction, Rules, bots, coach, lesson
from thousand.chat import endpoint
from thousand.classroom.addresses import ADDRESS_VARIABLE
from thousand.cli.commands import app
from thousand.server.forking import NO_FORK_VARIABLE
from thousand.storage.database import DATA_DIR_VARIABLE, URL_VARIABLE
from thousand.teaching.course import LESSONS_VARIABLE
from thousand.teaching.task import Task
from thousand.ui.page.hosting import NOTEBOOKS_VARIABLE

PAGE = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")

CALLS = {
    "thousand": """
        parse_cards(text)
        use_language(*wanted)
        Rules.load(source="russian")
        Rules.changed(changes)
        Game.new(rules, seed=None, *, players=None, dealer=None, totals=None)
        Game.legal_actions()
        Game.play(action)
        Game.view(seat)
        Game.next_deal(hands=None, talon="", *, bad_cuts=0)
        Game.to_record()
        Game.from_record(content)
        simulate(rules="russian", deals=200, bots="normal", seed=None, *, hand="", workers=None)
        compare(first, second, *more)
        score_sheet(source, layout=None)
    """,
    "thousand.bots": """
        create(name, seed=None)
        play_match(a, b, rules="russian", deals=200, seed=0)
    """,
    "thousand.plots": "totals(game) \n options(advice) \n review(review)",
    "thousand.coach": "advise(view) \n grade(view, action) \n explain(view, action) \n"
    "review(game, seat=0, deal=None)",
    "thousand.solver": "open_hand_points(game)",
    "thousand.lesson": """
        Exercise(*, hand, trick="", trump=None, goal="legal", if_played=None, **common)
        PickWinner(*, trick, trump=None, if_picked=None, **common)
        PickSuit(*, cards, suit, if_picked=None, **common)
        PickLegal(*, hand, trick, trump=None, if_picked=None, **common)
        PickMarriages(*, hand, if_picked=None, **common)
        PickMasters(*, hand, gone="", if_picked=None, **common)
        Order(*, cards, if_picked=None, **common)
        Count(*, cards, rounded=False, if_answered=None, **common)
        CountMarriages(*, hand, if_answered=None, **common)
        CountOut(*, suit, hand, gone="", if_answered=None, **common)
        ScoreLine(result, *, seat=0, asks="score", if_answered=None, **common)
        Decide(position, *, goal="best", best=None, among=None,
            if_chosen=None, goes_on=None, **common)
        Give(position, *, goal="best", best=None, write_off=False,
            if_chosen=None, goes_on=None, **common)
        WhoDeclares(position, *, if_answered=None, **common)
        WhichTrump(position, *, if_answered=None, **common)
        WhoHolds(position, *, card, if_answered=None, **common)
        Ending(*hands, trick="", trump=None, declarer=0, need=None,
            won=True, if_played=None, **common)
        Position(*hands, talon="", moves="", rules="russian", **standing)
        Position.then(moves)
        Position.parse(text)
        Table(position_or_game, bots="normal", coach=True, *, seat=0, ask=...)
        Result(contract, points=None, declarer=0, marriages=...)
        Show(piles)
        Bars(caption, bars, *, percent=False)
        Race(caption, results, rules="russian", **before)
        RuleSets(*names)
        Compare(first, second, *more)
        RulesInWords(*settings, rules="russian")
        after_auction(*hands, declarer=0, bid=None, moves="", rules="russian", **more)
        use_rules(rules=None)
        only_if(condition)
        usual(*names)
        show(*pieces)
        sentences(*texts)
        lines(*texts)
        other_tables(setting, what)
        drill(skill, seed=0)
        talon_chance(hand, wanted, rules="russian")
        _(text)
    """,
}
COMMON = '*, ask, hints=(), why="", points=False, rules="russian", skill=None'

SERVING = "--port --no-browser --data-dir --lan"
COMMANDS = {
    "": SERVING,
    "serve": f"{SERVING} --base-url --lessons",
    "workshop": f"{SERVING} --base-url --lessons --learners --address --new-key --warm",
    "teacher-link": "--url --data-dir --new-key",
    "review": "FILE --seat --json",
    "site": "DIR --lessons --rules",
    "lab": "[DIR] --port --no-browser",
    "check": "FILE...",
    "replay": "FILE --json",
    "compare": "A... --json",
    "score": "SHEET --rules --layout --json",
    "check-chat": "",
    "arena": "A B --rules --deals --json",
    "hub-server": "",
}
SWITCHES = {"--no-browser", "--lan", "--new-key", "--warm", "--json"}
JSON_KEYS = {
    ("replay", FILES / "record.json"): "totals winners",
    ("score", FILES / "sheet.csv"): "totals winners",
    ("compare", "russian", "polish"): "setting values",
    ("arena", "random", "easy", "--deals=2"): "a b rules gain margin deals",
}
VARIABLES = {
    "THOUSAND_DATA_DIR": DATA_DIR_VARIABLE,
    "THOUSAND_DATABASE_URL": URL_VARIABLE,
    "THOUSAND_LESSONS": LESSONS_VARIABLE,
    "THOUSAND_PUBLIC_URL": ADDRESS_VARIABLE,
    "THOUSAND_NOTEBOOKS_URL": NOTEBOOKS_VARIABLE,
    "THOUSAND_NO_FORK": NO_FORK_VARIABLE,
    "THOUSAND_CHAT_URL": endpoint.URL_VARIABLE,
    "THOUSAND_CHAT_MODEL": endpoint.MODEL_VARIABLE,
    "THOUSAND_CHAT_KEY": endpoint.KEY_VARIABLE,
    "THOUSAND_CHAT_DAILY_CALLS": endpoint.DAILY_VARIABLE,
}

PAIR = "page=compare&rules=polish,ukrainian"
ADDRESSES = [
    "lang=pl",
    *(f"page={name}" for name in ("course", "practice", "games", "sandbox", "compare", "rules")),
    *(f"page={name}" for name in ("glossary", "scorekeeper", "settings", "class")),
    *(f"page=course&{more}" for more in ("lesson=03-the-talon", "drill=duties", "check=1")),
    "page=course&drill=review",
    "page=course&drill=bids&rules=polish",
    *(f"page=practice&{more}" for more in ("new=1", "game=1", "seed=7", "seed=7&rules=polish")),
    *("page=table", "page=table&rules=polish"),
    *(f"page=games&game=1{more}" for more in ("", "&deal=1", "&seat=2")),
    *(f"page=sandbox&{more}" for more in ("seed=7", "seed=7&rules=polish")),
    link("position"),
    PAIR,
    f"{PAIR}&setting=cards.order",
    *(f"{PAIR}&view={name}" for name in ("show", "deal", "charts", "visit", "lesson", "drill")),
    f"{PAIR}&view=agreement",
    f"{PAIR}&view=show&setting=tricks.beat",
    *(f"page=rules&rules=polish{more}" for more in ("", "&setting=tricks.beat")),
    "page=rules&ask=new",
    *(f"page=glossary&{more}" for more in ("term=talon", "q=prikup", "rules=polish")),
    "page=scorekeeper&rules=polish",
    f"page=class&code={CLASS_CODE}",
    f"page=teach&key={TEACHERS_KEY}",
]
"""The last parameter of each must make a difference to the page."""


def calls_in(module):
    return re.findall(r"([\w.]+)\((.*?)\)(?=\s|$)", " ".join(CALLS[module].split()))


def breaks(function, released):
    """The parameters that would spoil a call written for the released ones."""
    then = inspect.signature(eval(f"lambda {released}: 0")).parameters
    now = {k: v for k, v in inspect.signature(function).parameters.items() if k != "self"}

    def is_kept(old):
        new = now.get(old.name)
        if new is None or new.kind != old.kind:
            return False
        in_place = list(now).index(old.name) == list(then).index(old.name)
        is_optional = old.default is ... and new.default is not new.empty
        same_default = is_optional or old.default in (old.empty, new.default)
        return same_default and (in_place or old.kind > old.VAR_POSITIONAL)

    required = (k for k, v in now.items() if v.default is v.empty and "*" not in str(v))
    return [k for k, old in then.items() if not is_kept(old)] + sorted({*required} - {*then})


@pytest.mark.parametrize(
    ("function", "broken"),
    [
        (lambda a, b=1, new=0, *, newer=0, c=2: 0, []),
        (lambda a, *, c=2: 0, ["b"]),
        (lambda a, new=0, b=1, *, c=2: 0, ["b"]),
        (lambda a, b=1, *, c=3: 0, ["c"]),
        (lambda a, b=1, *, c=2, new: 0, ["new"]),
    ],
)
def test_a_signature_may_only_grow(function, broken):
    assert breaks(function, "a, b=1, *, c=2") == broken


@pytest.mark.parametrize("module", CALLS)
def test_the_python_names(module):
    names = {"IllegalAction"} if module == "thousand" else set()
    for name, parameters in calls_in(module):
        assert breaks(resolve_name(f"{module}:{name}"), parameters) == [], name
        assert f"{name}({parameters})".lower() in PAGE.lower()
        names.add(name.partition(".")[0])
    assert set(import_module(module).__all__) == names, "Pin and document a new public name."


def test_what_every_exercise_and_standing_takes():
    assert breaks(Task.__init__, COMMON) == [] and COMMON[3:] in PAGE
    counters = dict.fromkeys(("bolts", "no_wins", "write_offs", "falls"), (0, 1, 0))
    standing = {"totals": (880, 0, 5), "dealer": 2, "tries_used": 1, **counters}
    assert lesson.Position("AH", **standing).game.totals == (880, 0, 5)
    assert all(f"`{name}`" in PAGE for name in standing)


def test_the_attributes_of_what_is_returned():
    game = Game.new(Rules.load("russian"), seed=7)
    view = game.view(game.turn)
    with pytest.raises(IllegalAction) as refused:
        game.play("bid 5")
    assert isinstance(refused.value, ValueError)
    advice = coach.advise(view)
    for value, names in [
        (game, "turn totals winners"),
        (view, "hand actions"),
        (refused.value, "rule"),
        (advice, "best options"),
        (advice.options[0], "action value margin chance reason"),
        (coach.grade(view, advice.best), "label"),
    ]:
        for name in names.split():
            assert hasattr(value, name) and f".{name}`" in PAGE, name
    for name in ("random", "easy", "normal", "hard"):
        assert bots.create(name, seed=1).choose(view) in view.actions and f"`{name}`" in PAGE


@pytest.mark.parametrize("name", COMMANDS)
def test_the_commands(name):
    group = typer.main.get_command(app)
    given = (group.commands[name] if name else group).params
    options = {flag: each for each in given for flag in each.opts if flag.startswith("--")}
    arguments = [each for each in given if each.param_type_name == "argument"]
    words = COMMANDS[name].split()
    positional = [word for word in words if not word.startswith("--")]
    shapes = [(each.required, each.nargs == -1) for each in arguments]
    assert shapes[: len(positional)] == [("[" not in w, "..." in w) for w in positional]
    assert not any(each.required for each in (*arguments[len(positional) :], *options.values()))
    (row,) = re.findall(rf"^\|.*`{f'thousand {name}'.strip()}(?:`| [A-Z[]).*", PAGE, re.MULTILINE)
    for flag in words[len(positional) :]:
        assert options[flag].is_flag == (flag in SWITCHES)
        assert flag in row or f"| `{flag}" in PAGE


@pytest.mark.parametrize("command", JSON_KEYS, ids=lambda command: command[0])
def test_the_json_keys(command):
    printed = json.loads(CliRunner().invoke(app, [*map(str, command), "--json"]).stdout)
    (row,) = re.findall(rf"^\| `thousand {command[0]} .*", PAGE, re.MULTILINE)
    for key in JSON_KEYS[command].split():
        assert key in (printed[0] if command[0] == "compare" else printed) and f"`{key}`" in row


def test_the_environment_variables():
    for name, read in VARIABLES.items():
        assert read == name and f"| `{name}` |" in PAGE


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """An address's words and cards, for a learner who has saved games."""
    folder, seen = released.copy_into(tmp_path_factory.mktemp("pages")), {}
    visit(folder).send({"do": "language", "value": "en"})

    def at(address):
        if address not in seen:
            screen = visit(folder, address)
            seen[address] = screen.text("main"), screen.has("[data-role=error]")
        return seen[address]

    return at


@pytest.mark.parametrize("address", ADDRESSES, ids=lambda address: address[:60])
def test_the_addresses(shown, address):
    without, _and, last = address.rpartition("&")
    before, (text, failed) = shown(without)[0], shown(address)
    assert text != before and not failed
    name, value = last.split("=")
    page = re.match(r"(page=\w+)?", address)[0]
    rows = " ".join(line for line in PAGE.splitlines() if line.startswith("|") and page in line)
    assert f"{name}=" in rows and (name != "view" or f"`{value}`" in rows)
