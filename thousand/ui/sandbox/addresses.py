"""Reading the sandbox's own address, and writing a set-up into it."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import replace

from thousand.engine.notation import parse_cards
from thousand.positions import link_code, packing
from thousand.practice.sandbox.draft import DealDraft
from thousand.practice.sandbox.move_history import MoveHistory
from thousand.rules import Rules
from thousand.rules.model import to_template
from thousand.text.phrases import Problem
from thousand.ui.kit.forms import index_in
from thousand.variants.rule_set import RuleSet
from thousand.variants.rule_set_library import RuleSetLibrary


def rule_set_of(library: RuleSetLibrary, rules: Rules) -> RuleSet:
    """The library's rule set with these rules.

    Rules that the library lacks come as from a link, so that they pass for no built-in.
    """
    known = next((each for each in library.all() if each.rules == rules), None)
    return known or library.find(RuleSet.of("", to_template(rules)).shared_key)


def history_in(query: Mapping[str, str]) -> tuple[MoveHistory, int]:
    """The history in `at`, gone back to its `move`, and the seat."""
    position, seat = link_code.decode(query["at"])
    history = MoveHistory.of(position.game)
    made = index_in(query.get("move", str(history.made)), history.made + 1)
    if made is None:
        raise Problem(packing.DAMAGED())
    return history.at(made), seat


def query_of(draft: DealDraft) -> dict[str, str]:
    """The parameters of the address that holds a draft."""
    query = {place: str(cards) for place, cards in draft.chosen.items()}
    if draft.standing != DealDraft.blank(draft.rules).standing:
        query["standing"] = "_".join(map(str, packing.write_standing(draft.standing)))
    return {**query, **({"seat": str(draft.seat)} if draft.seat else {})}


def draft_in(query: Mapping[str, str], rules: Rules) -> DealDraft:
    """The draft that an address's parameters hold."""
    seat = index_in(query.get("seat", "0"), rules.layout.seats)
    if seat is None:
        raise Problem(packing.DAMAGED())
    draft = replace(DealDraft.blank(rules), seat=seat)
    if "standing" in query:
        if not re.fullmatch(r"-?[0-9]{1,9}(_-?[0-9]{1,9})*", query["standing"]):
            raise Problem(packing.DAMAGED())
        numbers = [int(number) for number in query["standing"].split("_")]
        draft = replace(draft, standing=packing.read_standing(numbers, rules))
    for place in draft.places:
        draft = draft.with_cards(place, parse_cards(query.get(place, "")))
    return draft
