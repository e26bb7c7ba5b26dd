"""What a setting's value means at the table, in plain sentences in the reader's language."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from thousand.engine.cards import Suit
from thousand.engine.phases.bids import highest_within
from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE, Setting
from thousand.rules.table_words import worded
from thousand.text.words import _, lettered, listed, ngettext, translate
from thousand.variants.differences import differences
from thousand.variants.dormancy import dormant
from thousand.variants.sentences import FOR_CHOICE, WHEN_OFF, WITH_NUMBER

_FUNDAMENTALS = {
    "table.layout": ("table.partners",),
    "cards.order": (),
    "cards.points": (),
    "auction.minimum": ("auction.forced",),
    "marriages.values": ("marriages.aces", "marriages.drowned", "game.golden"),
    "marriages.announce": ("marriages.needs_trick", "marriages.trump_from", "marriages.one_trump"),
    "tricks.trump": ("tricks.overtrump", "tricks.overtrump_declarer"),
    "game.target": ("game.exact",),
}
"""The basic settings, each with those that a player would take to be a part of it."""


def stated(setting: str, rules: Rules) -> str:
    """A setting's value in words, to be read below its title. A dormant one says why it is."""
    if responsible := dormant(rules).get(setting):
        idle = _("This makes no difference under these rules.")
        return f"{idle} {stated(responsible, rules)}"
    return " ".join(sentences(setting, rules))


def stated_part(name: str, rules: Rules) -> str:
    """The value of one part of a setting in words, such as `penalties.bolts.on_barrel`."""
    setting, _dot, part = name.rpartition(".")
    alone = _switch_sentences(CATALOGUE[setting], {part: rules.settings()[setting][part]}, rules)
    return " ".join(alone) or stated(setting, rules)


def common_rules_sentence(rule_sets: Sequence[Rules]) -> str:
    """The line on what stays the same: the fundamentals on which these all agree, if any."""
    differing = {each.setting for each in differences(*rule_sets)}
    topics = [
        translate(CATALOGUE[name].title)
        for name, related in _FUNDAMENTALS.items()
        if differing.isdisjoint((name, *related))
    ]
    if "tricks.beat" not in differing and len({bool(r.layout.stock) for r in rule_sets}) == 1:
        topics.append(_("Following suit"))
    if not topics:
        return ""
    return _("What stays the same: {topics}.", topics=listed([topic.lower() for topic in topics]))


def sentences(setting: str, rules: Rules) -> list[str]:
    """The sentences for the setting's value alone, whether or not it is dormant."""
    about, value = CATALOGUE[setting], rules.settings()[setting]
    if isinstance(value, dict | list):
        return list(_compound_sentences(about, value, rules))
    if value is True:
        return [translate(worded(about.explanation, rules))]
    if setting == "barrel.tries" and value:
        return [
            ngettext(
                "A player has {n} deal to win from the barrel.",
                "A player has {n} deals to win from the barrel.",
                value,
            )
        ]
    if setting == "scoring.round_to" and value == 1:
        return [_("Card points are not rounded.")]
    if setting == "barrel.exit" and rules.barrel.plain_fall:
        own = _("Make a contract of at least the missing points.")
        way = own if value == "own-contract" else translate(about.choices[value])
        return [way, *sentences("barrel.plain_fall", rules)]
    if isinstance(value, str):
        text = FOR_CHOICE.get(setting, {}).get(value) or about.choices[value]
    else:
        text = WHEN_OFF[setting] if value is None or value is False else WITH_NUMBER[setting]
    return _in_context(about, value, rules, _(worded(text, rules), number=value, **_figures(rules)))


def _in_context(about: Setting, value: Any, rules: Rules, text: str) -> list[str]:
    """The sentence with its introduction, or with the exception that another setting makes."""
    if about.name == "talon.write_off" and value not in ("off", "bomba"):
        return [_("Giving up after seeing the talon is allowed."), text]
    if about.name == "auction.concession" and value != "off":
        return [translate(about.explanation), text]
    if about.name == "scoring.round_to" and rules.scoring.defenders_round_down:
        return [text, _("But a defender's are always rounded down.")]
    if about.name == "offences.misdeal" and isinstance(value, int):
        return [text, *sentences("offences.misdeal_passes", rules)]
    excepted = rules.tricks.overtrump_declarer and "tricks.overtrump_declarer" not in dormant(rules)
    if about.name in ("tricks.trump", "tricks.overtrump") and value == "no" and excepted:
        return [text, *sentences("tricks.overtrump_declarer", rules)]
    return [text]


def _figures(rules: Rules) -> dict[str, int]:
    return {
        "total": rules.cards.total,
        "minimum": rules.auction.minimum,
        "highest": highest_within(rules.most_points, rules),
        "weak": rules.deal.weak_hand_below,
    }


def _compound_sentences(about: Setting, value: Any, rules: Rules) -> Iterator[str]:
    match about.name:
        case "cards.points":
            worth = ", ".join(f"{lettered(rank)}\xa0=\xa0{value[rank]}" for rank in value)
            yield _("The cards are worth: {values}.", values=worth)
        case "marriages.values":
            worth = ", ".join(f"{suit.symbol}\xa0{value[suit]}" for suit in Suit)
            yield _("Marriages are worth: {values}.", values=worth)
        case "cards.order":
            yield _("From high to low: {order}.", order=", ".join(map(lettered, value)))
        case "auction.named_order":
            bids = (CATALOGUE[f"auction.{bid.replace('-', '_')}"] for bid in rules.auction.named)
            order = [translate(bid.title) for bid in bids]
            yield _("From high to low: {order}.", order=", ".join(reversed(order)))
        case "auction.concession":
            yield translate(about.explanation)
            yield _(
                "From the declarer's left, the opponents get these shares of it: {shares}.",
                shares=", ".join(f"{share * 100:g}%" for share in value),
            )
        case "auction.high_step":
            yield _("From {start}, bids go up in steps of {step}.", start=value["from"], **value)
        case "game.dump_truck":
            totals = [str(value["at"]), *([f"−{value['at']}"] if value["negative"] else [])]
            yield _("A total of exactly {number} becomes 0.", number=listed(totals, "or"))
        case _:
            yield translate(worded(about.explanation, rules))
            yield from _amount_sentences(about, value)
            yield from _switch_sentences(about, value, rules)


def _amount_sentences(about: Setting, parts: dict[str, Any]) -> Iterator[str]:
    match about.name:
        case "auction.blind":
            yield _("A win is multiplied by {win}, and a loss by {loss}.", **parts)
        case "auction.contra":
            yield _("A contra multiplies it by {times}.", **parts)
            if parts["redouble"]:
                yield _("The declarer may multiply it again, by {redouble}.", **parts)
        case "marriages.aces":
            yield _("They are worth {points}.", **parts)
        case "game.golden":
            yield ngettext("There is {n} such deal.", "There are {n} such deals.", parts["deals"])
        case _:
            yield _("It costs {points} each time the count reaches {every}.", **parts)


def _switch_sentences(about: Setting, parts: dict[str, Any], rules: Rules) -> Iterator[str]:
    dormant_causes = dormant(rules)
    for part, value in parts.items():
        name = f"{about.name}.{part}"
        if name in dormant_causes:
            continue
        if value is True:
            yield translate(worded(about.choices[part], rules))
        elif value is False and name in WHEN_OFF:
            yield translate(WHEN_OFF[name])
        elif isinstance(value, str):
            yield translate(FOR_CHOICE[name][value])
