"""How the exercises that need only a few cards lay them out."""

from __future__ import annotations

from thousand.engine.cards import Cards
from thousand.engine.notation import parse_card
from thousand.teaching.attempt import Attempt
from thousand.teaching.count_points import Count, CountMarriages, CountOut
from thousand.teaching.pick_cards import Order, PickWinner, TapTask
from thousand.teaching.pick_in_hand import HandTask, PickLegal, PickMasters
from thousand.teaching.play_a_card import Exercise
from thousand.teaching.task import Task
from thousand.text.words import _
from thousand.ui.course.exercises.board import ExerciseBoard, board_for, trick_in_a_row
from thousand.ui.table.scene import Pile, Scene, Spot, as_held


@board_for.register
def _play_a_card_board(task: Exercise, attempt: Attempt) -> ExerciseBoard:
    played = [parse_card(answer) for answer in attempt.accepted]
    trick = task.trick.with_card(played[0]) if played else task.trick
    scene = trick_in_a_row(trick, len(trick.seats), show_winner=True)
    scene.hand = [
        Spot(card, "" if played else f"play {card}", allowed=card in task.legal)
        for card in as_held(task.hand.without(*played), task.rules)
    ]
    return ExerciseBoard(scene)


def _make_tappable(spot: Spot, attempt: Attempt) -> Spot:
    """The same spot, marked if its card was accepted, or else pressable until it is solved."""
    if spot.card in attempt.accepted:
        spot.marks.append("right")
    elif not attempt.solved:
        spot.do = "answer"
    return spot


@board_for.register
def _tap_board(task: TapTask, attempt: Attempt) -> ExerciseBoard:
    return ExerciseBoard(
        Scene(piles=[Pile("", [_make_tappable(Spot(card), attempt) for card in task.cards])])
    )


def _already_played(gone: Cards, task: Task) -> Scene:
    spots = [Spot(card) for card in as_held(gone, task.rules)]
    return Scene(piles=[Pile(_("Already played"), spots, mark="aside")] if gone else [])


@board_for.register
def _hand_board(task: HandTask, attempt: Attempt) -> ExerciseBoard:
    scene = _already_played(task.gone, task) if isinstance(task, PickMasters) else Scene()
    if isinstance(task, PickLegal):
        scene = trick_in_a_row(task.trick, len(task.trick.seats), show_winner=False)
    scene.hand = [_make_tappable(Spot(card), attempt) for card in as_held(task.cards, task.rules)]
    return ExerciseBoard(scene)


@board_for.register
def _pick_winner_board(task: PickWinner, attempt: Attempt) -> ExerciseBoard:
    scene = trick_in_a_row(task.trick, len(task.trick.seats), show_winner=False)
    for spot in scene.piles[0].spots:
        _make_tappable(spot, attempt)
    return ExerciseBoard(scene)


@board_for.register
def _order_board(task: Order, attempt: Attempt) -> ExerciseBoard:
    placed = [Spot(parse_card(answer)) for answer in attempt.accepted]
    left = [Spot(card, do="answer") for card in task.cards if card not in attempt.accepted]
    gaps = [Spot(None, marks=["empty"]) for _card in left]
    piles = [Pile(_("From highest to lowest"), placed + gaps), Pile("", left)]
    return ExerciseBoard(Scene(piles=[pile for pile in piles if pile.spots]))


@board_for.register
def _count_board(task: Count, attempt: Attempt) -> ExerciseBoard:
    return ExerciseBoard(Scene(piles=[Pile("", [Spot(card) for card in task.cards])]))


@board_for.register
def _count_with_hand_board(task: CountMarriages | CountOut, attempt: Attempt) -> ExerciseBoard:
    scene = _already_played(task.gone, task) if isinstance(task, CountOut) else Scene()
    scene.hand = [Spot(card) for card in as_held(task.hand, task.rules)]
    return ExerciseBoard(scene)
