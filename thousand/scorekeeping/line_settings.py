"""The settings behind each kind of score line, the one that matters most first."""

from __future__ import annotations

from thousand.engine.contracts import Contract
from thousand.text.phrases import Reason

_CONTRACT = ("scoring.round_declarer", "scoring.round_to")
_NAMED = ("named-made", "named-failed", "named-defence")

SETTINGS: dict[str, tuple[str, ...]] = {
    "contract-made": ("scoring.actual_points", *_CONTRACT),
    "contract-failed": ("scoring.failed_contract_to", *_CONTRACT),
    "actual-points": ("scoring.actual_points",),
    "blind-stake": ("auction.blind",),
    "golden-stake": ("game.golden",),
    "contra-stake": ("auction.contra",),
    "sweep": ("scoring.sweep",),
    "card-points": ("scoring.round_to",),
    "marriage": ("marriages.values", "marriages.needs_trick"),
    "drowned": ("marriages.drowned",),
    "captured-marriage": ("marriages.capture_bonus",),
    "last-trick": ("scoring.last_trick",),
    "pooled-defence": ("scoring.pooled_defence",),
    "failed-contract-share": ("scoring.failed_contract_to",),
    "sitter-points": ("scoring.sitter",),
    "sitter-aces": ("scoring.sitter",),
    "sitter-marriage": ("scoring.sitter", "marriages.values"),
    "raspasy": ("deal.all_pass",),
    "write-off": ("talon.write_off",),
    "write-off-half": ("talon.write_off",),
    "write-off-share": ("talon.write_off",),
    "first-bomba": ("talon.write_off",),
    "bomba": ("talon.write_off",),
    "concession": ("auction.concession",),
    "concession-share": ("auction.concession",),
    "buyback": ("talon.buyback",),
    "bolt": ("penalties.bolts",),
    "no-win": ("penalties.no_wins",),
    "write-offs": ("penalties.write_offs",),
    "cross": ("penalties.crosses",),
    "crosses": ("penalties.crosses",),
    "trickless-declarer": ("scoring.trickless_declarer",),
    "third-bad-cut": ("deal.bottom_card",),
    "barrel": ("barrel.at",),
    "barrel-frozen": ("barrel.at", "barrel.exit"),
    "barrel-try": ("barrel.tries", "barrel.exit"),
    "barrel-won": ("barrel.exit",),
    "barrel-fall": ("barrel.tries", "barrel.fall"),
    "barrel-failed": ("barrel.exit", "barrel.overshoot"),
    "barrel-plain-fall": ("barrel.plain_fall", "barrel.fall"),
    "third-fall": ("barrel.third_fall_to_zero",),
    "knocked-off": ("barrel.collision", "barrel.fall"),
    "reverse-barrel": ("barrel.reverse",),
    "reverse-left": ("barrel.reverse", "barrel.tries"),
    "lock": ("game.lock",),
    "defence-stop": ("game.defence_stop",),
    "pit": ("barrel.pit",),
    "pit-held": ("barrel.pit",),
    "dump-truck": ("game.dump_truck",),
    "exact": ("game.exact",),
    "target": ("game.target", "game.tie"),
    "play-on": ("game.tie",),
    "out": ("barrel.reverse",),
    "golden-replay": ("game.golden",),
    "golden-reset": ("game.golden",),
    "misdeal": ("offences.misdeal",),
    "revoke": ("offences.revoke",),
    "late-revoke": ("offences.lazy_revoke",),
    "talon-look": ("offences.talon_look",),
    "showing-hand": ("offences.showing_hand",),
}


def settings_behind(reason: Reason, contract: Contract | None, *, golden: bool) -> tuple[str, ...]:
    """The names of the settings that explain a score line, the one that matters most first."""
    if reason.id in ("as-written", "penalty-left-out"):
        return ()
    if reason.id in _NAMED and contract and contract.named:
        return (f"auction.{contract.named.replace('-', '_')}",)
    if reason.id == "barrel-won" and reason.values["target"] < 0:
        return ("barrel.reverse",)
    if reason.id != "marriage":
        return SETTINGS[reason.id]
    usual = ("marriages.aces",) if len(reason.values["cards"]) > 2 else SETTINGS[reason.id]
    return (*usual, "game.golden") if golden else usual
