"""The practice table: a game, with the coach, undo, the score sheet and a menu."""

from __future__ import annotations

from markupsafe import Markup

from thousand.background import JobFailed
from thousand.practice.game import GameInProgress
from thousand.text import scores
from thousand.text.phrases import N_
from thousand.ui.kit.component import Component, Event
from thousand.ui.kit.markup import render
from thousand.ui.page.user_settings import UserSettings
from thousand.ui.practice.menu import TableMenu
from thousand.ui.practice.score_sheet import ScoreSheetDialog, review_buttons
from thousand.ui.practice.table_talk import add_remarks
from thousand.ui.table import pace
from thousand.ui.table.choices import ENDS_THE_DEAL
from thousand.ui.table.coaching import warning
from thousand.ui.table.coaching.sheet import CoachSheet
from thousand.ui.table.curtain import Curtain
from thousand.ui.table.scene import Scene
from thousand.ui.table.sounds import sound_for
from thousand.ui.table.turn import TurnState


class GameTable(Component):
    """A practice game on the table. It takes the person's moves and paces those of the bots."""

    warns = True
    """Whether the coach may check a move before it counts."""
    onward = N_("Next deal")
    """The label of the button under a deal's result."""
    always_onward = False
    """Whether that button stands even when the deal has ended the game."""
    offers_plan = True
    """Whether a declarer is offered the coach's plan before the first lead."""
    offers_review = True
    """Whether a finished deal can be reviewed."""
    goes_on = True
    """Whether there is a button under a deal's result."""

    def __init__(self, practice: GameInProgress, settings: UserSettings) -> None:
        self.practice, self._settings = practice, settings
        self._curtain = Curtain(practice, settings)
        self._menu, self._sheet = TableMenu(practice, settings), ScoreSheetDialog(practice)
        self._coach = CoachSheet(settings.preferences, lambda: self.turn)
        self._moment, self._turn = practice.moment, self._new_turn()
        self._pause_ended_at = ""
        """The moment at which the pause before the table's own move ran out."""

    @property
    def _is_public(self) -> bool:
        """Whether the screen may show only what everyone at the table has seen."""
        return self._curtain.hides_all_hands or not self.practice.seating.people

    def _new_turn(self) -> TurnState:
        practice, public = self.practice, self._is_public
        if public:
            self._coach.close()
        return TurnState(practice.game, practice.seat, practice.seating, public=public)

    @property
    def turn(self) -> TurnState:
        """The state of the current turn, made anew when the position or the curtain changes."""
        self._curtain.follow()
        moment = self.practice.moment
        if (self._moment, self._turn.public) != (moment, self._is_public):
            self._turn.adviser.cancel_jobs()
            self._moment, self._turn = moment, self._new_turn()
        return self._turn

    @property
    def tools(self) -> tuple[str, ...]:
        return ("hint", "coach", "undo", "sheet", "menu")

    def inner(self) -> CoachSheet | None:
        return None if self.turn.public else self._coach

    def put_away(self) -> None:
        """Close the dialogs and drop the curtain, as another screen takes the table's place.

        Anyone may be holding the device when the table comes back.
        """
        self._menu.pane, self._sheet.last = "", None
        self._curtain.drop()

    def _is_current(self, event: Event) -> bool:
        """Whether a press was meant for this position. The second of a double tap is not."""
        return event.moment == self.practice.moment

    def on_act(self, event: Event) -> None:
        turn = self.turn
        if not self._is_current(event) or turn.checking:
            return
        if event.value == "continue":
            self._continue()
        elif self.practice.is_anothers_turn:
            turn.take_back()
            turn.refusal = self.practice.not_your_turn()
        elif not turn.public and (action := turn.legal(event.value)):
            turn.tried = action
            if not (self.warns and warning.is_wanted(turn.view, self._settings.preferences)):
                self._ask_or_play()

    def _continue(self) -> None:
        """Act on Continue: play the tried move, lift the curtain, or deal again."""
        turn = self.turn
        if turn.tried:
            self._play_tried()
        elif self._curtain.is_down:
            self._curtain.lift()
        elif turn.view.ending and not turn.game.winners:
            self.practice.next_deal()

    def _ask_or_play(self) -> None:
        turn = self.turn
        if turn.tried and turn.tried.verb in ENDS_THE_DEAL:
            turn.asking, turn.grade = True, None
        else:
            self._play_tried()

    def _play_tried(self) -> None:
        turn = self.turn
        action = turn.tried
        turn.take_back()
        if action:
            self.practice.play(action)

    def on_unchecked(self, event: Event) -> None:
        """Go ahead without waiting for the coach."""
        if self._is_current(event):
            self._ask_or_play()

    def on_think_again(self, event: Event) -> None:
        self.turn.take_back()

    def on_claim(self, event: Event) -> None:
        if self._is_current(event) and self.turn.claim:
            self.practice.claim()

    def on_advance(self, event: Event) -> None:
        self._pause_ended_at = event.moment

    def on_undo(self, event: Event) -> None:
        if self.turn.tried:
            self.turn.take_back()
        else:
            self.practice.undo(past_forced=self._plays_forced)

    def on_hint(self, event: Event) -> None:
        self.turn.ask_for_hint()

    def on_aim(self, event: Event) -> None:
        self.turn.aim = event.value

    def on_sheet(self, event: Event) -> None:
        self._sheet.show(event)

    def on_menu(self, event: Event) -> None:
        self._menu.show(event)

    def on_prefer(self, event: Event) -> None:
        name, _, value = event.value.partition(" ")
        self._settings.choose(name, value)

    @property
    def _plays_forced(self) -> bool:
        return self._settings["forced"] == "play"

    @property
    def _is_forced(self) -> bool:
        """Whether the table is to play a person's only legal move for them.

        Skipping the curtain would tell the others that a person had no choice.
        """
        turn = self.turn
        if not self._plays_forced or self.practice.is_anothers_turn:
            return False
        if turn.public:
            return pace.is_last_card(turn.view)
        return len(turn.view.actions) == 1 and not (turn.hint.step or turn.waiting)

    @property
    def _moves_by_itself(self) -> bool:
        covered = self._sheet.last is not None or self._menu.pane or self._coach.is_open
        return not covered and (self.practice.waits_for_bot or self._is_forced)

    @property
    def _is_pause_over(self) -> bool:
        """Whether the pause has run out, and the table has yet to make its own move."""
        return self._pause_ended_at == self.practice.moment and self._moves_by_itself

    def catch_up(self) -> None:
        turn = self.turn
        if self._is_pause_over:
            self._move_by_itself()
            return
        tried = turn.tried
        try:
            turn.catch_up()
        except JobFailed:
            # A coach that cannot judge a move must not keep it from being played.
            turn.tried = tried
            self._ask_or_play()
            raise
        if turn.grade and not warning.is_deserved(turn.grade):
            self._ask_or_play()

    def _move_by_itself(self) -> None:
        # If this fails, the page is to pause again rather than go on polling.
        practice, ended_at, self._pause_ended_at = self.practice, self._pause_ended_at, ""
        if practice.waits_for_bot:
            practice.let_bot_act()
        else:
            practice.play(practice.game.legal_actions()[0])
        self._pause_ended_at = ended_at

    def _annotate(self, scene: Scene) -> None:
        """Add to the players' plates whatever is said at the table."""
        if self._settings["talk"] == "on":
            add_remarks(scene, self.turn.view, self.practice.seating)

    def render(self) -> Markup:
        turn, practice, forced = self.turn, self.practice, self._is_forced
        game, view, names = turn.game, turn.view, turn.names
        done, pause_over, board = len(game.finished), self._is_pause_over, turn.board()
        viewer = practice.viewer
        self._annotate(board.scene)
        waits = self._moves_by_itself and not pause_over
        return render(
            "practice/game",
            practice=practice,
            tools=self.tools,
            onward=self.onward if self.goes_on else "",
            ends_here=bool(game.winners) and not self.always_onward,
            offers_plan=self.offers_plan and "hint" in self.tools,
            turn=turn,
            board=board,
            curtain=self._curtain.is_down and not forced,
            forced=forced,
            question=warning.question(turn),
            comparison=warning.comparison(turn.grade),
            dialogs=self._coach.render()
            + self._sheet.render(self.offers_review)
            + self._menu.render(),
            polls=turn.waiting or pause_over,
            deal_number=done + (view.turn is not None),
            pause=pace.pause(view, self._settings["speed"]) if waits else None,
            sound=sound_for(view),
            can_undo=turn.tried or practice.can_undo(past_forced=self._plays_forced),
            result=scores.result(game, done - 1, names, viewer) if view.ending else None,
            reviews=review_buttons(practice, done) if view.ending and self.offers_review else (),
            verdict=scores.verdict(game, names, viewer),
            sides=scores.sides(game.standing, game.rules, names),
            target=game.standing.target(game.rules),
        )
