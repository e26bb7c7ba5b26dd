"""Which facts about a deal the rules need. The entry form and the checks both use this."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from thousand.engine.cards import DECK, NO_CARDS, Cards, Suit
from thousand.engine.deal import Ending
from thousand.engine.marriages import ACES
from thousand.engine.outcome import Offence, OffenceKind
from thousand.engine.scoring.offences import ending_after
from thousand.engine.standing import Standing
from thousand.rules import Rules
from thousand.rules.race import GOLDEN_BID
from thousand.scorekeeping.model import DealRow, Kind

_ALL_PASS = {"redeal": Ending.REDEAL, "next-dealer": Ending.PASSED_ON, "raspasy": Ending.PLAYED}
_UNDECLARED = ("redeal", "passed")


@dataclass(frozen=True)
class RequiredFields:
    """The fields that a deal's row needs, and the values that they may have.

    It works on a row that is only half filled in.
    """

    rules: Rules
    before: Standing
    row: DealRow

    @property
    def golden(self) -> bool:
        return self.before.golden

    @cached_property
    def seats(self) -> list[int]:
        """The seats that hold cards."""
        return sorted(self.before.bidding_order(self.rules))

    @cached_property
    def sides(self) -> list[int]:
        return sorted(self.before.playing_sides(self.rules))

    @property
    def forced(self) -> int | None:
        """The seat that must play if nobody else bids."""
        forehand, forced = self.before.bidding_order(self.rules)[0], self.rules.auction.forced
        if self.golden or forced == "forehand":
            return forehand
        return self.before.dealer if forced == "dealer" else None

    @property
    def lowest(self) -> int:
        """The lowest bid in this deal."""
        return GOLDEN_BID if self.golden else self.rules.auction.minimum

    @property
    def kinds(self) -> list[Kind]:
        """The ways in which this deal can go, short of an offence."""
        deal, talon, talons = self.rules.deal, self.rules.talon, self.rules.layout.talons
        grounds: list[str] = [deal.four_nines, deal.three_nines, deal.four_jacks, deal.weak_hand]
        grounds += [talon.poor, talon.two_nines] if talons else []
        possible: dict[Kind, object] = {
            "played": True,
            "written-off": talons and talon.write_off != "off",
            "conceded": self.forced is not None and self.rules.auction.concession != "off",
            "bought-back": talons and talon.buyback,
            "passed": self.forced is None,
            "redeal": set(grounds) != {"off"},
        }
        return [kind for kind, offered in possible.items() if offered]

    @property
    def offence_kinds(self) -> list[OffenceKind]:
        """The kinds of offence that any player may commit."""
        looking: list[OffenceKind] = ["talon-look"] if self.rules.layout.middle else []
        return ["revoke", *looking, "showing-hand"]

    @cached_property
    def offences(self) -> tuple[Offence, ...]:
        misdeal = [Offence("misdeal", self.before.dealer)] if self.row.misdeal else []
        return (*misdeal, *self.row.offences)

    @cached_property
    def ending_offences(self) -> list[Offence]:
        """The offences that end the deal. There can be only one."""
        declared = self.row.kind != "passed"
        return [o for o in self.offences if ending_after(o, self.rules, declared=declared)]

    @cached_property
    def ending(self) -> Ending:
        if self.ending_offences and (ending := ending_after(self.ending_offences[0], self.rules)):
            return ending
        kind = self.row.kind
        return _ALL_PASS[self.rules.deal.all_pass] if kind == "passed" else Ending(kind)

    @property
    def forfeiting_look(self) -> Offence | None:
        """The look at the talon that forfeits the bid."""
        forfeited = self.ending is Ending.FORFEITED
        return (
            self.ending_offences[0]
            if forfeited and self.ending_offences[0].kind == "talon-look"
            else None
        )

    @property
    def declarer(self) -> bool:
        """Whether the row needs a declarer."""
        undeclared = self.ending is Ending.STOPPED or self.row.kind in _UNDECLARED
        return not (undeclared or self.forfeiting_look)

    @property
    def contract(self) -> bool:
        """Whether the row needs a contract.

        A conceded bid is always the lowest, and a bought redeal costs the same at any bid.
        """
        return bool(self.forfeiting_look) or (
            self.declarer and self.row.kind in ("played", "written-off")
        )

    @property
    def in_play(self) -> bool:
        """Whether a contract reached the play of the cards."""
        return self.declarer and self.row.kind == "played"

    @property
    def numbers(self) -> list[int]:
        """The numbers that the bid or the contract can be."""
        rules, rebuy = self.rules, self.rules.talon.rebuy
        cap = rules.auction.cap if isinstance(rules.auction.cap, int) else rules.most_points
        top = self.lowest if self.golden else cap
        if self.in_play and rules.layout.raises:
            top = max(top, rules.most_points)
        numbers = {self.lowest, *(n for n in rules.ladder if self.lowest < n <= top)}
        if rebuy and rules.layout.talons and rebuy > self.lowest:
            numbers.add(rebuy)
        return sorted(numbers)

    @property
    def named(self) -> dict[str, int]:
        """The named contracts that can be bid, with their values."""
        return {} if self.golden else self.rules.auction.named

    @property
    def blind(self) -> bool:
        """Whether the contract can have been bid blind."""
        golden = self.rules.game.golden
        offered = golden.blind if golden and self.golden else self.rules.auction.blind
        numbered = self.contract and not isinstance(self.row.contract, str)
        return bool(offered) and self.declarer and numbered

    @property
    def contras(self) -> list[str]:
        """The doublings that can have been called."""
        contra = self.rules.auction.contra
        if not contra or not self.in_play:
            return []
        return ["contra", "redouble"] if contra.redouble else ["contra"]

    @property
    def tricks(self) -> bool:
        """Whether the tricks were played out."""
        return self.ending is Ending.PLAYED

    @property
    def points(self) -> bool:
        """Whether the row needs card points. Mizère and slam are about tricks alone."""
        return self.tricks and not (self.declarer and self.row.contract in ("mizere", "slam"))

    @cached_property
    def points_in_play(self) -> tuple[int, int]:
        """The least and the most card points that the sides can have between them."""
        layout = self.rules.layout
        taken = layout.players * layout.hand + (layout.middle if self.declarer else layout.stock)
        worths = sorted(Cards([card]).points(self.rules) for card in DECK)
        return sum(worths[:taken]), sum(worths[-taken:])

    @property
    def marriages(self) -> list[str]:
        """The marriages that can have been announced."""
        if not self.points or not self.declarer:
            return []
        return [*(suit.value for suit in Suit), *([ACES] if self.rules.marriages.aces else [])]

    @property
    def drowned(self) -> bool:
        """Whether a marriage can have been drowned."""
        return bool(self.marriages) and self.rules.marriages.drowned

    def captures(self, side: int) -> bool:
        """Whether that side can score for capturing a marriage."""
        declarer = self.row.declarer
        defends = declarer is None or self.before.side(declarer) != side
        return defends and self._scores_for_defence and bool(self.rules.marriages.capture_bonus)

    @property
    def last_trick(self) -> bool:
        """Whether the row needs the winner of the last trick."""
        return bool(self.marriages and self.rules.scoring.last_trick)

    @property
    def talon(self) -> Cards:
        """The cards that would matter, in the talon of a dealer who sits out."""
        rules, before, declarer = self.rules, self.before, self.row.declarer
        account, lock = before.of(before.dealer), rules.held_from
        partner = declarer is not None and before.side(declarer) == before.side(before.dealer)
        barred = partner or account.frozen or (lock and account.total >= lock)
        if not rules.layout.dealer_sits_out or not self._scores_for_defence or barred:
            return NO_CARDS
        counting = DECK.where(lambda card: card.rank in ("A", "K", "Q"))
        return {"points": DECK, "aces": counting}.get(rules.scoring.sitter, NO_CARDS)

    @property
    def bad_cuts(self) -> bool:
        """Whether a third bad cut can count in this deal."""
        scored = (Ending.PLAYED, Ending.WRITTEN_OFF, Ending.CONCEDED, Ending.FORFEITED)
        return self.rules.deal.bottom_card == "cut" and self.ending in scored

    @property
    def _scores_for_defence(self) -> bool:
        return bool(self.marriages) and not isinstance(self.row.contract, str)
