"""Deals that the learnt player has played from every seat, for games to draw on."""

from __future__ import annotations

import numpy as np

from scripts.training.dealing import Shuffles
from thousand import Rules
from thousand.engine.cards import Cards
from thousand.solver.playout.player import Floats, LearntPlayer

CONTRACTS = np.array([*range(100, 201, 10), 240])
"""The bids and contracts of these games."""
PLAYED_FOR = np.array([100, 120, 150, 190])
NEAREST_PLAYED = abs(CONTRACTS[:, None] - PLAYED_FOR).argmin(axis=1)
TALONS_IMAGINED = 6


class DealBank:
    """What each seat would expect of each deal as declarer, and what would then happen.

    Each array is indexed by deal and by the declarer's place in the bidding order.
    """

    def __init__(self, rules: Rules, rng: np.random.Generator, count: int) -> None:
        player, players = LearntPlayer(rules), rules.layout.players
        shuffles, goals = Shuffles(player, rng, count), [rules.points_needed(n) for n in CONTRACTS]

        def chances(dealt: Shuffles, seat: int) -> Floats:
            deals = dealt.declared_by(np.full(count, seat))
            player.exchange(deals)
            return player.ready(deals, goals)[0]

        imagined, ready, played = [], [], []
        for seat in range(players):
            others = (shuffles.around(seat) for _talon in range(TALONS_IMAGINED))
            imagined.append(np.stack([chances(other, seat) for other in others], axis=1))
            ready.append(chances(shuffles, seat))
            deals = shuffles.declared_by(np.full(count, seat))
            player.exchange(deals)
            tried = np.repeat(deals[:, None], len(PLAYED_FOR), axis=1)
            tried["contract"] = PLAYED_FOR
            tried["goal"] = [rules.points_needed(number) for number in PLAYED_FOR]
            player.play(tried)
            hauls = np.stack([tried["card_points"] + tried["bonuses"], tried["tricks"]], axis=-1)
            played.append(np.roll(hauls[:, :, :players], seat, axis=2))
        self.count = count
        self.imagined = np.stack(imagined, axis=1).astype(np.float32)
        """By imagined talon, the chance of making each of `CONTRACTS`."""
        self.ready = np.stack(ready, axis=1)
        """The chance of each of `CONTRACTS` with the real talon."""
        self.hauls = np.stack(played, axis=1)
        """By each of `PLAYED_FOR` and each place, the points and the tricks taken."""
        ceilings = rules.cards.total + player.marriages(shuffles.hands).sum(axis=2)
        cap = rules.auction.cap
        self.caps = np.full_like(ceilings, cap) if isinstance(cap, int) else ceilings
        best = self.ready[..., 3].argmax(axis=1)
        self.winning_hands = self.ready[np.arange(count), best].mean(axis=0)
        """The chances that a rival who wins the auction is expected to have."""
        talons = shuffles.middle[:, : rules.layout.talon].tolist()
        self.talons = [Cards([player.encoder.cards[card] for card in talon]) for talon in talons]
