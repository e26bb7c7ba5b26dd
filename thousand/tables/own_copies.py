"""Each person's own copy of a table's game, which holds only deals that can give nothing away."""

from __future__ import annotations

from thousand.engine.game import after_deal
from thousand.practice.grading import grade_in_background
from thousand.storage.games import AT_A_TABLE, SavedGame, SavedGames
from thousand.tables.table import SharedTable


def open_deals(table: SharedTable, others: list[SharedTable]) -> int:
    """How many of a table's deals may be shown whole, given the other tables of its round."""
    snapshot = table.snapshot
    rivals = [each.snapshot for each in others] if snapshot.state.seed is not None else []
    unfinished = (each for each in rivals if each.seats and not each.is_over)
    return min(len(each.game.finished) for each in (snapshot, *unfinished))


def copy_for(table: SharedTable, seat: int, deals: int) -> SavedGame | None:
    """Put so many deals among the saved games of the person in a seat."""
    snapshot, database = table.snapshot, table.store.database
    if not deals or seat not in snapshot.seats:
        return None
    own, game, seating = (
        snapshot.seats[seat],
        after_deal(snapshot.game, deals),
        snapshot.seating_for(seat),
    )
    games = SavedGames(database, own.learner)
    claims = {number: moves for number, moves in snapshot.claims.items() if number <= deals}
    if own.game is not None:
        games.extend(own.game, game, seating, claims)
        return SavedGame(own.game, 0, game, seating, claims=claims)
    saved = games.add(game, seating, AT_A_TABLE, claims=claims)
    with table.store.changing(table.id) as writer:
        now = table.as_stored(writer).seats.get(seat)
        if is_first := bool(now and now.learner == own.learner and now.game is None):
            writer.set_seat(seat, game=saved.id)
    table.refresh()
    if is_first:
        return saved
    games.delete(saved.id)  # Another process made one meanwhile.
    return copy_for(table, seat, deals)


def grade_for_drills(table: SharedTable, seat: int, saved: SavedGame, number: int) -> None:
    """Send a deal's mistakes to a person's drills, unless they did not make all its moves."""
    snapshot = table.snapshot
    own = snapshot.seats[seat]
    if number >= own.first_deal and seat not in snapshot.deals[number - 1].bots:
        games = SavedGames(table.store.database, own.learner)
        grade_in_background(games, saved._replace(game=after_deal(saved.game, number)))
