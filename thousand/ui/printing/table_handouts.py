"""Handouts for playing with real cards: the rule card, a score sheet, and hands to deal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from thousand.engine.cards import Card, Suit
from thousand.engine.game import Game
from thousand.rules import Rules
from thousand.rules.table_words import worded
from thousand.text import scores, words
from thousand.text.phrases import N_
from thousand.text.words import _
from thousand.ui.help.reference import sections
from thousand.ui.printing.handout import Block, CardRow, Handout, RuledTable, Text, card_row, face
from thousand.ui.table.choices import label
from thousand.ui.table.scene import as_held

SCORE_ROWS = 24


def marriage_values(rules: Rules) -> str:
    values = rules.marriages.values.of
    return " · ".join(f"{suit.symbol}\u00a0{values[suit]}" for suit in Suit)


def rule_card(rules: Rules, rules_title: str) -> Handout:
    """The rules on one page, in the words of the quick reference."""
    blocks: list[Block] = []
    for group, heading, rows in sections(rules):
        first: Block = [Text(heading, "heading")]
        if group == "cards":
            points = rules.cards.points.of
            faces = [face(Card(f"{rank}H"), str(points[rank])) for rank in rules.cards.order]
            caption = _("Each suit from high to low, with the points of each card.")
            first.append(CardRow(caption, faces))
        elif group == "marriages":
            first.append(Text(marriage_values(rules), "strong"))
        entries: list[Block] = [
            [
                Text(f"{row.title}: {row.figure}" if row.figure else row.title, "strong"),
                Text(" ".join(row.lines)),
            ]
            for row in rows
        ]
        blocks += [first + (entries[0] if entries else []), *entries[1:]]
    return Handout(_("Rule card"), rules_title, blocks, sizes=(10, 9.5, 9, 8.5, 8, 7.5, 7))


def score_sheet(rules: Rules, rules_title: str) -> Handout:
    """A blank score sheet, with a row for each count that the rules need."""
    sides, penalties = rules.sides, rules.penalties
    head = [_("Deal"), _("Declarer"), _("Contract"), *[_("This deal"), _("Total")] * sides]
    lines = [[str(number), *[""] * (len(head) - 1)] for number in range(1, SCORE_ROWS + 1)]
    counted = {
        _("Bolts"): penalties.bolts,
        _("No-wins"): penalties.no_wins,
        _(worded(N_("Write-offs"), rules)): penalties.write_offs,
        _("Crosses"): penalties.crosses,
        _("Tries on the barrel"): rules.barrel.at and rules.barrel.tries,
        _("Falls from the barrel"): rules.barrel.at and rules.barrel.third_fall_to_zero,
    }
    shares = [3.9, *[2.4] * sides]
    tallies = [[title, *[""] * sides] for title, played in counted.items() if played]
    blocks: list[Block] = [
        [
            RuledTable([[_("Players"), *[""] * sides]], shares, 26),
            RuledTable([head, *lines], [1.05, 1.65, 1.2, *[1.2] * 2 * sides], 20),
            *([RuledTable(tallies, shares, 20, headed=False)] if tallies else []),
        ]
    ]
    subtitle = f"{rules_title} · {_('Marriages')}: {marriage_values(rules)}"
    return Handout(_("Score sheet"), subtitle, blocks, columns=1)


def _moves(game: Game, names: Sequence[str]) -> str:
    moves = game.deal.moves if game.deal else ()
    return " · ".join(
        f"{names[move.seat]}: {label(move.action, names, game.rules)}" for move in moves
    )


def _diagram(title: str, game: Game, seat: int) -> Block:
    deal, rules = game.deal, game.rules
    assert deal is not None
    names = [words.seat_name(each) for each in range(rules.layout.seats)]
    standing, dealt = deal.standing, deal.dealt
    facts = [
        words.rules_title(rules.name),
        _("{who} deals.", who=names[standing.dealer]),
        _("The learner is {who}.", who=names[seat]),
    ]
    block: Block = [Text(title, "heading"), Text(facts[0], "faint"), Text(" ".join(facts[1:]))]
    for side, name in enumerate(scores.side_names(rules, names)):
        account = standing.accounts[side]
        counters = scores.counters(account, rules)
        if counters or any(standing.totals(rules)):
            block.append(Text(" · ".join([f"{name}: {words.number(account.total)}", *counters])))
    block += [card_row(names[n], as_held(dealt.hands[n], rules)) for n in sorted(deal.order)]
    if rules.layout.stock:
        block.append(
            card_row(_("The stock, from the top. Its last card lies face up."), dealt.middle)
        )
    elif rules.layout.talons > 1:
        talons = enumerate(dealt.talons(rules), 1)
        block += [card_row(_("Talon {number}", number=number), cards) for number, cards in talons]
    elif rules.layout.talons:
        talon = dealt.talons(rules)[0]
        block.append(card_row(_("Talon"), talon))
        if spare := dealt.middle.without(*talon):
            block.append(card_row(_("Spare card"), spare))
    if deal.moves:
        block += [Text(_("Play these moves first:"), "strong"), Text(_moves(game, names))]
    return block


def hand_diagrams(deals: Iterable[tuple[str, Game, int]]) -> Handout:
    """The hands of some deals, each of which comes with a title and the learner's seat."""
    subtitle = _("Players sit clockwise. Sort a deck into these hands before the learners see it.")
    return Handout(_("Hands to deal"), subtitle, [_diagram(*each) for each in deals], spacing=2)
