"""The declarer's plan: the usual course of the playouts after the best first lead."""

from __future__ import annotations

from typing import Literal, NamedTuple

import numpy as np

from thousand.coach.bits import Flags
from thousand.coach.layouts import Layouts
from thousand.coach.lines import SUITS
from thousand.coach.reasons.evidence import Evidence
from thousand.coach.reasons.explanation import how_often, percent, sentences, within_limit
from thousand.coach.reasons.play import SUIT_OF, Play
from thousand.engine import flow
from thousand.engine.actions import Action
from thousand.engine.cards import DECK, Card, Cards, Suit
from thousand.engine.marriages import CARDS_OF, pairs_in, value_of
from thousand.engine.phases.announcing import name_in
from thousand.engine.view import View, view_of
from thousand.text.phrases import Counted, Phrase, Reason, Who

FIRST_WIN = Counted(
    "plan-first-win", "First win a trick with {cards:and}.", "First win tricks with {cards:and}."
)
THEN_WIN = Phrase("plan-then-win", "Then lead {cards:and}.")
FIRST_MARRY = Phrase("plan-first-marry", "First announce {cards:and} for {value}.")
THEN_MARRY = Phrase("plan-then-marry", "Then announce {cards:and} for {value}.")
MARRY_LAST = Phrase(
    "plan-marry-last",
    "Only then announce {cards:and} for {value}, as that {often} gives up the lead.",
)
FIRST_LOSE = Phrase("plan-first-lose", "First lead {cards:and}, though that may lose the lead.")
MARRY_LATER = Phrase("plan-marry-later", "Announce {cards:and} when you get the chance.")
WINS_LATER = Counted(
    "plan-wins-later",
    "Hope for a later trick with {cards:and}.",
    "Hope for later tricks with {cards:and}.",
)
OUTLOOK = Phrase("plan-outlook", "Your chance of making {contract} is {chance}%.")

CHANGED = Phrase("plan-changed", "The plan has changed: {cause}.")
LEFT = Phrase("plan-left", "you left it by leading {card}")
BEATEN = Phrase("plan-beaten", "{who} took your {card}")
NO_SUIT = Phrase("plan-no-suit", "{who} has no {suit} left")
FELL = Phrase("plan-fell", "{cards:and} fell in the last trick")

Kind = Literal["win", "marry", "lose"]
MOST_HOPES = 3
SURE_ENOUGH, LIKELY, HOPEFUL = 0.8, 0.6, 0.4
"""How often a lead wins if it is a winner, is made if planned, and wins later if hoped for."""


class Step(NamedTuple):
    """One stage of a plan. Its leads can be made in any order."""

    kind: Kind
    leads: tuple[Action, ...]


class Plan(NamedTuple):
    """What the declarer means to lead, from the first trick until the lead is lost."""

    steps: tuple[Step, ...]
    in_words: Reason

    def next_steps(self, view: View) -> tuple[Action, ...]:
        """The leads that the plan calls for now."""
        for step in self.steps:
            if still_open := tuple(lead for lead in step.leads if lead in view.actions):
                return still_open
        return ()

    def change(self, view: View, best: Action) -> Reason | None:
        """What has changed, if the best lead is not one that the plan calls for."""
        planned = self.next_steps(view)
        return None if not planned or best in planned else CHANGED(cause=self._surprise(view))

    def _surprise(self, view: View) -> Reason:
        """The first thing in the play that the plan did not allow for, or else the latest news."""
        stages = [step for step in self.steps for _lead in step.leads]
        for trick, step in zip(view.tricks, stages, strict=False):
            card = trick.cards[0]
            if not any(lead.card == card for lead in step.leads):
                return LEFT(card=card)
            if trick.winner != view.seat:
                return BEATEN(who=Who(trick.winner), card=card)
        for trick in reversed(view.tricks):
            for seat, card in zip(trick.seats, trick.cards, strict=True):
                if card.suit is not trick.led and seat != view.seat:
                    return NO_SUIT(who=Who(seat), suit=trick.led)
        return FELL(cards=Cards(view.tricks[-1].cards[1:]))


def _declarer_leads(view: View) -> bool:
    contract, trick = view.contract, view.trick
    declares = contract and contract.declarer == view.seat and contract.named in (None, "open-hand")
    return bool(declares and view.phase == "play" and trick and not trick.cards)


def first_lead_before(view: View, layouts: Layouts) -> View | None:
    """At a later lead of the declarer's, the view that it had at the first.

    With a stock there is none, as a view does not say which cards were drawn.
    """
    if not _declarer_leads(view) or not view.tricks or view.rules.layout.stock:
        return None
    now = layouts.deal(int(layouts.weights.argmax()))
    assert now is not None
    deal = flow.begin(now.rules, now.standing, now.dealt)
    for move in now.moves:
        if move.action.verb in ("play", "marry"):
            break
        deal = flow.act(deal, move.action)
    return view_of(deal, view.seat, flow.legal_actions(deal))


def make_plan(evidence: Evidence, best: Action) -> Plan | None:
    """The plan that begins with that action, if it is the declarer's first lead."""
    view = evidence.view
    if not _declarer_leads(view) or view.tricks or best.card is None:
        return None
    assert view.contract is not None
    play = evidence.play(best)
    leads = _usual_leads(evidence, play, best)
    steps = _steps(leads)
    # Steps are dropped from the end, so that none is left out of the middle.
    said = [(n, _step_in_words(evidence, play, step, first=not n)) for n, step in enumerate(steps)]
    led = [lead.card for _, lead in leads if lead.card]
    outlook = OUTLOOK(contract=view.contract.label, chance=percent(evidence.chance(best)))
    hopes = len(steps), _hopes(evidence, play, led)
    return Plan(steps, within_limit(*said, hopes, (0, outlook)))


def _steps(leads: list[tuple[Kind, Action]]) -> tuple[Step, ...]:
    """A step for each marriage, and one for each run of other leads of one kind."""
    steps: list[Step] = []
    for kind, lead in leads:
        if steps and steps[-1].kind == kind != "marry":
            steps[-1] = Step(kind, (*steps[-1].leads, lead))
        else:
            steps.append(Step(kind, (lead,)))
    return tuple(steps)


def _usual_leads(evidence: Evidence, play: Play, first: Action) -> list[tuple[Kind, Action]]:
    """The declarer's leads for as long as most layouts agree on them.

    Winners that are taken between two marriages count as the same in any order.
    """
    view, weights = evidence.view, evidence.trials.weights
    lost_on = np.where(play.mine & ~play.won, play.tricks, len(DECK)).min(axis=1, keepdims=True)
    in_first_run = play.mine & play.led & (play.tricks <= lost_on)
    marries = in_first_run & (play.lines.married_on[:, SUIT_OF] == play.tricks)
    found: list[tuple[float, Kind, Action]] = []
    for card in view.hand:
        led: Flags = in_first_run[:, card.place]
        pair = [each.place for each in CARDS_OF[card.suit]]
        is_open = card.suit in _open_marriages(view, view.hand)
        share, married = weights @ led, weights @ marries[:, pair]
        announces = (
            is_open and card.place == pair[int(married.argmax())] and married.sum() >= LIKELY
        )
        wins = weights @ (led & play.won[:, card.place]) >= SURE_ENOUGH * share
        plain = share - weights @ marries[:, card.place]
        if card == first.card or announces or (plain >= LIKELY and wins):
            is_marriage = first.verb == "marry" if card == first.card else announces
            kind: Kind = "marry" if is_marriage else "win" if wins else "lose"
            when = float(weights @ (led * play.tricks[:, card.place]) / share)
            found.append((when, kind, Action("marry" if is_marriage else "play", card)))
    return [(kind, action) for _when, kind, action in sorted(found, key=lambda each: each[0])]


def _open_marriages(view: View, cards: Cards) -> list[str]:
    """The suits whose king and queen are among these cards, and have not been announced."""
    announced = [marriage.name for marriage in view.marriages]
    return [name for name in pairs_in(cards) if name not in announced]


def _step_in_words(evidence: Evidence, play: Play, step: Step, *, first: bool) -> Reason:
    view = evidence.view
    cards = view.hand.where(lambda card: any(lead.card == card for lead in step.leads))
    if step.kind == "marry":
        name = name_in(step.leads[0])
        value = value_of(name, view.rules, golden=view.golden)
        loses = evidence.share((play.led & ~play.won)[:, cards[0].place])
        if not first and loses >= HOPEFUL:
            return MARRY_LAST(cards=CARDS_OF[name], value=value, often=how_often(loses))
        return (FIRST_MARRY if first else THEN_MARRY)(cards=CARDS_OF[name], value=value)
    phrase = FIRST_LOSE if step.kind == "lose" else FIRST_WIN if first else THEN_WIN
    return phrase(cards=cards, n=len(cards))


def _hopes(evidence: Evidence, play: Play, led: list[Card]) -> Reason | None:
    """What is left to hope for once the planned leads are over."""
    view, rest = evidence.view, evidence.view.hand.without(*led)
    wins = evidence.trials.weights @ (play.won & play.mine)
    likeliest = sorted(rest, key=lambda card: -wins[card.place])[:MOST_HOPES]
    cards = rest.where(lambda card: card in likeliest and wins[card.place] >= HOPEFUL)
    later = (
        MARRY_LATER(cards=CARDS_OF[name])
        for name in _open_marriages(view, rest)
        if view.seat in play.lines.married[:, SUITS.index(Suit(name))]
    )
    hopes = next(later, None), WINS_LATER(cards=cards, n=len(cards)) if cards else None
    return sentences(*hopes) if any(hopes) else None
