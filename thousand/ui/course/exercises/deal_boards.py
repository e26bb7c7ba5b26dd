"""How the exercises that are set in a deal lay it out: a small table, with the past beside it."""

from __future__ import annotations

from collections.abc import Sequence

from thousand.engine.actions import WRITE_OFF, Action
from thousand.engine.game import Game
from thousand.engine.notation import parse_card
from thousand.engine.view import View
from thousand.positions import Position
from thousand.teaching import moves
from thousand.teaching.attempt import Attempt
from thousand.teaching.decide import Decide
from thousand.teaching.ending import Ending
from thousand.teaching.give import Give
from thousand.teaching.question import Question, WhichTrump, WhoDeclares
from thousand.teaching.table import Table
from thousand.teaching.task import LEARNER
from thousand.text import scores, words
from thousand.text.words import _
from thousand.ui.course.exercises.board import (
    AnswerOption,
    ExerciseBoard,
    board_for,
    history,
    trick_in_a_row,
)
from thousand.ui.table.choices import Choices, choices_for, label
from thousand.ui.table.felt import in_play, scene_of
from thousand.ui.table.narration import calls_made
from thousand.ui.table.scene import Choice, Fact, Pile, Scene, Spot, as_held, seat_names, trump_fact

_PLAY = Action("play")


def _deal_board(view: View, *, just_played: bool = False) -> ExerciseBoard:
    """The board for a view of a deal, with the trick in a row and totals only if they matter."""
    names = seat_names(view.rules.layout.seats)
    scene = scene_of(view, names, _PLAY, {})
    scene.trick = scene.left = scene.right = None
    totals_matter = any(view.standing.totals(view.rules))
    scene.plates = scene.plates if totals_matter or in_play(view) else []
    for plate in scene.plates:
        plate.says, plate.backs, plate.total = "", 0, plate.total if totals_matter else None
        plate.taken = plate.taken.partition(" · ")[0]
        plate.badges = [badge for badge in plate.badges if badge in (_("Partner"), _("Sits out"))]
        plate.badges += scores.counters(view.standing.of(plate.seat), view.rules)
    for spot in scene.hand:
        spot.marks = []
    if not in_play(view):
        dealer = Fact(_("Dealer"), names[view.standing.dealer])
        scene.facts = [dealer] if view.phase == "auction" else scene.facts[:-1]
        scene.piles = []
        return ExerciseBoard(
            scene, calls=calls_made(view, names) if view.phase == "auction" else []
        )
    past, trick = moves.played_tricks(view.tricks, view.marriages), view.trick
    if just_played and not (trick and trick.cards):
        past, trick = past[:-1], view.tricks[-1]
    scene.piles = (
        trick_in_a_row(trick, len(names), show_winner=True).piles if trick and trick.cards else []
    )
    return ExerciseBoard(scene, history=history(past, names))


def _buttons(game: Game, wanted: Sequence[Action]) -> Choices:
    """The buttons for the `wanted` actions, legal or not.

    A forbidden choice looks like the others, and explains itself when pressed.
    """
    view = game.view(LEARNER)
    names = seat_names(view.rules.layout.seats)
    legal, choices = choices_for(game, view, names, {}), Choices()
    known = {choice.action: choice for choice in (*legal.numbers, *legal.others)}
    for action in wanted:
        choice = known.get(str(action)) or Choice(label(action, names, view.rules), str(action))
        (choices.numbers if isinstance(action.value, int) else choices.others).append(choice)
    return choices


@board_for.register
def _decide_board(task: Decide, attempt: Attempt) -> ExerciseBoard:
    made = moves.action_for(attempt.accepted[0]) if attempt.solved else None
    if made and made.card:
        board = _deal_board(task.game.play(made).view(LEARNER), just_played=True)
    else:
        board = _deal_board(task.view)
        board.choices = _buttons(task.game, task.buttons)
    if made or task.view.phase != "play":
        board.scene.still()
    return board


@board_for.register
def _table_board(task: Table, attempt: Attempt) -> ExerciseBoard:
    """How far the deal has got, for a teacher who looks on."""
    game = Position.of(task.game_after(attempt.accepted)).seen_from(task.seat).game
    board = _deal_board(game.view(LEARNER), just_played=bool(game.deal and game.deal.tricks))
    board.scene.still()
    return board


@board_for.register
def _give_board(task: Give, attempt: Attempt) -> ExerciseBoard:
    board = _deal_board(task.view)
    scene, given = board.scene, [card for card in task.cards if card in attempt.accepted]
    if task.view.rules.layout.spare:
        scene.piles = [Pile(_("Talon"), [Spot(card) for card in task.cards.without(*given)])]
    scene.hand = [spot for spot in scene.hand if spot.card not in given]
    for spot in scene.spots():
        spot.action, spot.allowed = "", True
        spot.do = "answer" if spot.card in task.cards and not attempt.solved else ""
    if given:
        aside = task.rules.layout.discards
        spots = [Spot(parse_card(answer)) for answer in attempt.accepted]
        scene.piles.append(Pile(_("Put aside") if aside else _("Given away"), spots, mark="aside"))
    elif task.write_off:
        board.choices = _buttons(task.game, [WRITE_OFF])
    return board


@board_for.register
def _question_board(task: Question, attempt: Attempt) -> ExerciseBoard:
    view, names = task.view, seat_names(task.rules.layout.seats)
    board = _deal_board(view)
    board.scene.still()
    if isinstance(task, WhoDeclares):
        board = ExerciseBoard(
            Scene(facts=[Fact(_("Dealer"), names[view.standing.dealer])]),
            calls=calls_made(view, names),
        )
    elif isinstance(task, WhichTrump):
        board = ExerciseBoard(Scene(piles=board.scene.piles), history=board.history)
    board.options = [
        AnswerOption(key, words.say(text, names)) for key, text in task.options.items()
    ]
    return board


@board_for.register
def _ending_board(task: Ending, attempt: Attempt) -> ExerciseBoard:
    game, names = task.game_after(attempt.accepted), seat_names(task.rules.layout.seats)
    deal, past = game.deal, task.tricks(game)
    assert deal is not None
    trick = deal.trick if deal.trick and (deal.trick.cards or not past) else past[-1].trick
    scene = trick_in_a_row(trick, len(names), show_winner=True)
    now = deal.trick.trump if deal.trick else deal.trump
    who = _("Your points") if task.declarer == LEARNER else names[task.declarer]
    scene.facts = [
        Fact(who, _("{taken} of {need}", taken=task.taken(game), need=task.need)),
        trump_fact(now),
        *([trump_fact(deal.trump, _("Next trump"))] if deal.trump != now else []),
    ]
    for seat in deal.order[1:] if deal.phase else ():
        name = _("{who}, declarer", who=names[seat]) if seat == task.declarer else names[seat]
        held = [Spot(card) for card in as_held(deal.hands[seat], task.rules)]
        scene.shown += [Pile(name, held)] if held else []
    legal = game.legal_actions()
    for card in as_held(deal.hands[LEARNER], task.rules):
        action = _PLAY._replace(card=card)
        scene.hand.append(Spot(card, str(action), allowed=action in legal))
    earlier = [played for played in past if played.trick is not trick]
    choices = _buttons(game, [action for action in legal if action.verb != "play"])
    return ExerciseBoard(scene, choices, history=history(earlier, names))
