"""Sentences for the values of settings, where a setting's own help does not read as one."""

from __future__ import annotations

from thousand.text.phrases import N_

WHEN_OFF = {
    "table.partners": N_("Everyone plays for their own total."),
    "auction.high_step": N_("High bids go up in the same steps as low ones."),
    "auction.cap": N_("A bid has the same limit as a contract."),
    "auction.marriage_needed_from": N_("No bid is kept only for players who hold a marriage."),
    "auction.blind": N_("There are no blind bids in the auction."),
    "auction.re_entry": N_("A pass is final."),
    "auction.contra": N_("The defenders cannot multiply the stake."),
    "auction.negative_barred": N_("A player whose total is below zero may still bid."),
    "auction.mizere": N_("There is no bid to take no trick."),
    "auction.slam": N_("There is no bid to take every trick."),
    "auction.open_hand": N_("There is no bid to play with one's cards face up."),
    "talon.flip_after_first_round": N_("The talon stays face down during the auction."),
    "talon.gifts_face_up": N_("The declarer gives cards away face down."),
    "talon.contract_cap": N_("A contract may be as high as {highest}, whatever the hand holds."),
    "talon.write_off_on_barrel": N_("A declarer who is on the barrel may not write off."),
    "talon.buyback": N_("A redeal cannot be bought."),
    "talon.rebuy": N_("A defender cannot take over the talon."),
    "marriages.needs_trick": N_("A marriage may be announced before winning any trick."),
    "marriages.one_trump": N_("Each new marriage changes the trump."),
    "marriages.drowned": N_("A marriage keeps its value even if its cards are captured."),
    "marriages.capture_bonus": N_("There is no bonus for capturing a king and queen."),
    "marriages.aces": N_("Four aces are not a marriage."),
    "tricks.overtrump_declarer": N_("There is no special duty to overtrump the declarer."),
    "tricks.lead_trump_after_marriage": N_("There is no duty to lead a trump after a marriage."),
    "scoring.round_declarer": N_("The declarer's exact points must reach the contract."),
    "scoring.defenders_round_down": N_(
        "A defender's card points are rounded up or down, whichever is nearer."
    ),
    "scoring.actual_points": N_("Points taken beyond the contract earn the declarer nothing."),
    "scoring.pooled_defence": N_("Each defender scores their own points."),
    "scoring.last_trick": N_("There is no bonus for the last trick."),
    "scoring.sweep": N_("There is no bonus for taking every trick."),
    "scoring.trickless_declarer": N_("There is no special penalty for a declarer with no trick."),
    "penalties.bolts": N_("Deals with no trick are not counted as bolts."),
    "penalties.bolts.on_barrel": N_("Bolts are not counted on the barrel."),
    "penalties.no_wins": N_("There is no extra penalty for deal after deal without a gain."),
    "penalties.write_offs": N_("There is no extra penalty for writing off often."),
    "penalties.crosses": N_("A failed contract loses its value."),
    "barrel.at": N_("There is no barrel."),
    "barrel.tries": N_("There is no limit to the tries on the barrel."),
    "barrel.third_fall_to_zero": N_("A third fall from the barrel costs the same as any other."),
    "barrel.overshoot": N_("A fall from the barrel costs the same whatever contract was failed."),
    "barrel.plain_fall": N_("A failed contract on the barrel is not treated as a plain fall."),
    "barrel.reverse": N_("There is no barrel below zero."),
    "barrel.pit": N_("There is no pit for a rising total to stop in."),
    "game.lock": N_("There is no lock."),
    "game.defence_stop": N_("There is no total at which defenders stop."),
    "game.exact": N_("The target need not be hit exactly."),
    "game.dump_truck": N_("No unlucky total sends a player back to 0."),
    "game.golden": N_("The opening deals are played like any others."),
    "offences.misdeal_passes": N_("After a fine for a misdeal, the same dealer deals again."),
    "offences.lazy_revoke": N_("A revoke counts even if it is called after the next lead."),
}
"""The sentences for `false` and `null`. A switch that is on uses its setting's explanation."""

WITH_NUMBER = {
    "deal.weak_hand_below": N_("A hand is weak if its card points are below {number}."),
    "auction.minimum": N_("The lowest bid is {number}."),
    "auction.step": N_("Bids go up in steps of {number}."),
    "auction.cap": N_("Nobody may bid more than {number}."),
    "auction.marriage_needed_from": N_("A bid of {number} or more needs a marriage in hand."),
    "auction.mizere": N_("A player may bid to take no trick, for {number}."),
    "auction.slam": N_("A player may bid to take every trick, for {number}."),
    "auction.open_hand": N_("A player may bid to make the lowest contract face up, for {number}."),
    "talon.buyback": N_("Having seen the talon, the declarer may pay {number} for a redeal."),
    "talon.poor_below": N_("A talon is poor if its card points are below {number}."),
    "talon.rebuy": N_("Once the talon is shown, a defender may take it over at {number}."),
    "marriages.capture_bonus": N_(
        "A defender who wins the king and queen of one suit in tricks scores {number} more."
    ),
    "scoring.round_to": N_("Card points are rounded to the nearest {number}."),
    "scoring.last_trick": N_("The winner of the last trick takes {number} more."),
    "scoring.sweep": N_("Making the contract with every trick scores {number} more."),
    "scoring.trickless_declarer": N_("A declarer who takes no trick loses {number} more."),
    "barrel.at": N_(
        "The barrel is at {number}: a higher total short of the target is cut back and frozen "
        "there."
    ),
    "barrel.fall": N_("Running out of tries on the barrel, or being knocked off, costs {number}."),
    "barrel.reverse": N_(
        "A mirror barrel lies below zero, and running out of tries on it leads to {number}."
    ),
    "barrel.pit": N_(
        "A rising total stops at {number} until the player makes a contract or loses points."
    ),
    "game.lock": N_("A player who starts a deal on {number} or more gains only as declarer."),
    "game.defence_stop": N_("A defender's total stops at {number}, so only a declarer can win."),
    "game.target": N_("The game is played to {number}."),
    "offences.misdeal": N_("A misdeal costs the dealer {number}."),
    "offences.revoke": N_("Playing a card that the rules do not allow costs {number}."),
    "offences.talon_look": N_("Looking at the talon too early costs {number}, with a redeal."),
    "offences.showing_hand": N_("Showing one's cards to another player costs {number}."),
}

_REDEAL = {
    "off": N_("This is not in itself a reason for a redeal."),
    "optional": N_("A player with such a hand may ask for a redeal before the auction."),
}
_POOR_TALON = {
    "off": _REDEAL["off"],
    "any": N_("With such a talon, the declarer may ask for a redeal at any bid."),
    "minimum": N_("With such a talon, the declarer may ask for a redeal only at the lowest bid."),
}

FOR_CHOICE = {
    "deal.four_nines": _REDEAL,
    "deal.three_nines": _REDEAL,
    "deal.four_jacks": _REDEAL,
    "deal.weak_hand": {
        "off": _REDEAL["off"],
        "strict": N_("A player with only nines and tens may ask for a redeal."),
        "loose": N_("A player with no ace and no marriage may ask for a redeal."),
        "counted": N_("A player whose card points are below {weak} may ask for a redeal."),
    },
    "deal.bottom_card": {
        "guarded": N_("The deck is shuffled until no nine or jack is at the bottom."),
        "any": N_("Any card may be at the bottom of the deck."),
        "cut": N_(
            "A nine or a jack at the bottom means another cut. The third bad cut costs the "
            "dealer 120."
        ),
    },
    "auction.cap": {"marriages": N_("You may bid up to {total} plus the marriages in your hand.")},
    "auction.forced": {
        "dealer": N_("If the others pass, the dealer must play at {minimum}."),
        "forehand": N_("The player on the dealer's left starts with a forced bid of {minimum}."),
        "none": N_("Nobody is forced to bid: everyone may pass."),
    },
    "talon.shown": {
        "always": N_("The talon is always shown."),
        "not-at-minimum": N_("The talon is shown, unless the auction ended at the lowest bid."),
        "not-when-forced": N_("The talon is shown, unless the declarer was forced to play."),
    },
    "talon.contract_cap": {
        "marriages": N_(
            "A contract may be at most {total} plus the marriages kept, but the bid may stand."
        )
    },
    "talon.write_off": {
        "bomba": N_(
            "The declarer gives up with a bomba and loses nothing. A player's first is free; "
            "each later one gives every other player 60, or 40 with four at the table."
        )
    },
    "talon.poor": _POOR_TALON,
    "talon.two_nines": _POOR_TALON,
    "marriages.trump_from": {
        "next-trick": N_(
            "A marriage's suit is trump from the next trick, so the old trump can still take "
            "this one."
        ),
        "at-once": N_("A marriage's suit is trump at once, in the trick where it is announced."),
    },
    "marriages.announce": {
        "by-leading": N_("A marriage is announced by leading its king or its queen."),
        "from-hand": N_("A marriage is shown when on lead. Any card may then be led."),
        "before-play": N_("A marriage may be announced only before the first lead."),
    },
    "tricks.beat": {
        "yes": N_("When you follow suit, you must beat the best card in the trick if you can."),
        "no": N_("When you follow suit, any card of the suit will do."),
        "highest": N_(
            "When you follow suit and can beat the best card, you must play your highest."
        ),
    },
    "tricks.trump": {
        "yes": N_("With no card of the suit led, you must play a trump if you have one."),
        "no": N_("With no card of the suit led, you need not play a trump."),
        "if-winning": N_(
            "With no card of the suit led you must trump, but a defender who cannot overtrump "
            "may discard."
        ),
        "only-to-win": N_(
            "With no card of the suit led you must trump, but anyone who cannot overtrump may "
            "discard."
        ),
    },
    "tricks.overtrump": {
        "yes": N_("When you trump, you must beat any trump in the trick if you can."),
        "no": N_("When you trump, you need not beat an earlier trump."),
        "highest": N_("When you trump, you must play your highest trump."),
    },
    "scoring.failed_contract_to": {
        "nobody": N_("The defenders gain nothing extra from a failed contract."),
        "split": N_("The defenders also share a failed contract equally."),
        "each": N_("Each defender also gets the whole of a failed contract."),
        "as-concession": N_(
            "The defenders share a failed contract as they would a forced bid that is given "
            "up, if it may be."
        ),
    },
    "scoring.sitter": {
        "nothing": N_("A dealer who sits out gets nothing from the talon."),
        "points": N_(
            "A dealer who sits out gets the talon's card points, rounded, and any marriage in it."
        ),
        "aces": N_(
            "A dealer who sits out gets 50 for each ace in the talon, and any marriage in it."
        ),
    },
    "barrel.collision": {
        "last": N_("A newcomer to the barrel knocks off whoever is there."),
        "first": N_("Whoever is on the barrel stays, and a newcomer is knocked off."),
        "all-fall": N_("Players who meet on the barrel are all knocked off."),
        "coexist": N_("Several players may be on the barrel at once."),
    },
    "game.tie": {
        "highest-then-declarer": N_(
            "Of several who reach the target, the highest wins. Of equal totals the "
            "declarer's wins, or else they share."
        ),
        "declarer-then-highest": N_(
            "Of several who reach the target, the declarer wins, or else the highest."
        ),
        "highest": N_("Of several who reach the target, the highest wins. Equal totals share."),
        "continue": N_("If several reach the target, it moves up by 500, with any barrel."),
    },
    "game.golden.if_all_fail": {
        "continue": N_("If no golden contract is made, the game goes on."),
        "replay": N_("If no golden contract is made, the golden deals are played again."),
        "reset": N_("If no golden contract is made, the game starts again from 0."),
    },
    "offences.showing_hand": {"bid": N_("Showing one's cards to another player costs the bid.")},
}
"""The sentences for named values. A value that is not here uses its setting's `choices`."""
