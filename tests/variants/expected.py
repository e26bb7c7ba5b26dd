"""What each example must show under each of its values, worked out from the rules.

A setting has one list for each of its examples, with one entry for each value. An example that
is about several things has a tuple of them. Sets stand for actions and cards in any order.
"""


def cards(text):
    return set(text.split())


def each(verb, text):
    return {f"{verb} {word}" for word in text.split()}


def plays(text):
    return each("play", text)


def upto(low, high, step):
    return range(low, high + 1, step)


def bids(*ranges):
    return {"pass"} | {f"bid {number}" for numbers in ranges for number in numbers}


def contracts(*ranges):
    return {f"contract {number}" for numbers in ranges for number in numbers}


def yours(totals, *others):
    """Totals where only seat 0's differs."""
    return [(total, *others) for total in totals]


NOTHING = set()
OPENING = bids(upto(100, 120, 5))
OFFER = {"redeal", "keep"}
CONTRACTS = contracts(upto(100, 195, 5), upto(200, 400, 10))
HAND = cards("AH 10H KH QH 9H 9C 9D")
TALON = cards("AS QS JS")
GIFTS = {f"give {card} {seat}" for card in HAND | TALON for seat in (1, 2)}
EXCHANGE = GIFTS | {"write-off"}
LEADS = plays("AH 10H KH QH 9H 9C AS QS")
SWEEP_LEADS = plays("AH KH QH AD AC AS 10S")
REDEALS = [[OPENING, OFFER, NOTHING]]
TALON_REDEALS = [["exchange", "redeal", "redeal"], ["exchange", "redeal", "exchange"]]

EXPECTED = {
    "cards.points.A": [[(100, 121, 15), (100, 123, 15)]],
    "cards.points.10": [[(100, 121, 15), (100, 124, 16)]],
    "cards.points.K": [[(100, 121, 15), (100, 122, 15)]],
    "cards.points.Q": [[(100, 121, 15), (100, 122, 16)]],
    "cards.points.J": [[(100, 121, 15), (100, 122, 16)]],
    "cards.points.9": [[(100, 121, 15), (100, 122, 15)]],
    "cards.order": [[0, 1]],
    "table.layout": [
        [(7, 7, 7), (7, 7, 7), (9, 9), (7, 7), (10, 10), (6, 6, 6, 6), (7, 7, 7, 0)],
        [(HAND | TALON, TALON), (HAND, cards("AS QS"))],
    ],
    "table.partners": [[(-160, 120, 15, 0), (160, 120, 160, 120)]],
    "deal.four_nines": REDEALS,
    "deal.three_nines": REDEALS,
    "deal.four_jacks": REDEALS,
    "deal.weak_hand": [[OPENING, OFFER, OFFER, OPENING], [OPENING, OPENING, OFFER, OFFER]],
    "deal.weak_hand_below": [[OFFER, OPENING]],
    # The shuffle has a test of its own.
    "deal.bottom_card": [None, yours((15, -105), 100, 120)],
    "deal.all_pass": [[(None, 2), (None, 0), ("play", None)]],
    "auction.minimum": [[OPENING, bids((110, 115, 120))]],
    "auction.step": [[OPENING, bids((100, 110, 120))], [bids(upto(105, 120, 5)), bids((110, 120))]],
    "auction.high_step": [[CONTRACTS, contracts(upto(100, 400, 5))]],
    "auction.high_step.from": [[CONTRACTS, contracts(upto(100, 145, 5), upto(150, 400, 10))]],
    "auction.high_step.step": [[CONTRACTS, contracts(upto(100, 195, 5), upto(200, 400, 20))]],
    "auction.cap": [
        [
            OPENING,
            bids(upto(100, 150, 5)),
            bids(upto(100, 200, 5), (210, 220)),
            bids(upto(100, 200, 5), upto(210, 400, 10)),
        ],
        [
            bids(upto(105, 120, 5)),
            bids(upto(105, 150, 5)),
            bids(upto(105, 200, 5), (210, 220)),
            bids(upto(105, 200, 5), upto(210, 400, 10)),
        ],
    ],
    "auction.forced": [[(0, "exchange"), (1, "exchange"), (0, "auction")]],
    "auction.marriage_needed_from": [[OPENING, bids(upto(100, 115, 5)), bids((100, 105))]],
    "auction.blind": [
        [(HAND, OPENING), (NOTHING, {"look"} | each("blind", "100 105 110 115 120"))]
    ],
    "auction.blind.win": [yours((200, 300), 120, 15)],
    "auction.blind.loss": [yours((-200, -300), 230, 170)],
    "auction.re_entry": [[(1, "exchange"), (0, "auction")]],
    "auction.contra": [[(1, "play"), (0, "contra")]],
    "auction.contra.times": [[(15, -300, 120), (15, -450, 120)]],
    "auction.contra.redouble": [["play", "contra"], yours((400, 600), 120, 15)],
    "auction.negative_barred": [[OPENING, {"pass"}]],
    "auction.concession": [
        ["exchange", "concession", "concession", "concession"],
        [(-100, 50, 50), (-100, 100, 100), (-100, 70, 30), (-100, 40, 60)],
    ],
    "auction.mizere": [[OPENING, OPENING | {"bid mizere"}], yours((120, 150), 0, 0)],
    "auction.slam": [[OPENING, OPENING | {"bid slam"}], yours((240, 300), 0, 0)],
    "auction.open_hand": [[OPENING, OPENING | {"bid open-hand"}], yours((200, 150), 0, 0)],
    "auction.named_order": [[{"pass", "bid slam"}, {"pass"}]],
    "talon.shown": [[TALON, NOTHING, TALON], [TALON, NOTHING, NOTHING]],
    "talon.flip_after_first_round": [[NOTHING, TALON]],
    "talon.gifts_face_up": [[cards("9D"), cards("JS 9D")]],
    "talon.contract_cap": [[CONTRACTS, contracts(upto(100, 200, 5), (210, 220))]],
    "talon.write_off": [
        [EXCHANGE, GIFTS, EXCHANGE, EXCHANGE, EXCHANGE, EXCHANGE, EXCHANGE],
        [(-105, 55, 55), (-105, 55, 55), (-105, 60, 60), (0, 60, 60), (-105, 0, 0), (0, 0, 0)],
        [(-200, 100), (-200, 200), (-200, 120), (-100, 120), (-200, 0), (0, 60)],
    ],
    "talon.write_off_on_barrel": [[EXCHANGE, GIFTS]],
    "talon.buyback": [[EXCHANGE, EXCHANGE | {"buyback"}], yours((-50, -80), 0, 0)],
    "talon.poor": TALON_REDEALS,
    "talon.poor_below": [["redeal", "exchange"]],
    "talon.two_nines": TALON_REDEALS,
    "talon.rebuy": [[(1, "exchange"), (0, "rebuy")], [240, 200]],
    "marriages.values.H": [[(-100, 230, 170), (-100, 250, 170)]],
    "marriages.values.D": [[(-100, 230, 170), (-100, 250, 170)]],
    "marriages.values.C": [[(-100, 230, 170), (-100, 230, 190)]],
    "marriages.values.S": [[(-100, 230, 170), (-100, 230, 190)]],
    "marriages.needs_trick": [[LEADS, LEADS | each("marry", "KH QH")]],
    "marriages.trump_from": [[0, 1]],
    "marriages.announce": [
        [LEADS | each("marry", "KH QH"), LEADS | {"announce H"}, {"pass", "announce H"}]
    ],
    "marriages.one_trump": [["C", "H"]],
    "marriages.drowned": [[(100, 120, 15), (-100, 60, 15)]],
    "marriages.capture_bonus": [yours((170, 210, 250), -100, 230)],
    "marriages.aces": [
        [SWEEP_LEADS | each("marry", "KH QH"), SWEEP_LEADS | each("marry", "KH QH AH AD AC AS")]
    ],
    "marriages.aces.points": [yours((300, -300), 0, 0)],
    "marriages.aces.sets_trump": [[None, "H"]],
    "tricks.beat": [[plays("AS KS"), plays("AS KS 9S"), plays("AS")]],
    "tricks.trump": [
        [plays("AH QH"), plays("AH QH KS 9S"), plays("AH QH"), plays("AH QH")],
        [plays("QH JH 9H"), *[plays("QH JH 9H KS 9S")] * 3],
        [plays("QH 9H"), plays("QH 9H AD KD 9D 10C")] * 2,
    ],
    "auction.blind.defenders": [[(200, 120, 15), (200, 240, 30)]],
    "game.golden.double_all": [[(120, 120, 15), (240, 240, 30)]],
    "barrel.plain_fall": [[(880, 120, 15), (760, 120, 15)]],
    "game.defence_stop": [[((1070, 15, 100), (0,)), ((990, 15, 100), ()), ((960, 15, 100), ())]],
    "scoring.defenders_round_down": [
        [(25, 130, 140), (20, 130, 135)],
        [(140, 25, 130), (135, 20, 130)],
    ],
    "tricks.overtrump": [[plays("AH QH"), plays("AH QH 9H"), plays("AH")]],
    "tricks.overtrump_declarer": [[plays("AH QH 9H"), plays("AH QH")]],
    "tricks.lead_trump_after_marriage": [[plays("10H QH 9H 9C AS QS"), plays("10H QH 9H")]],
    "scoring.round_to": [
        [(100, 120, 15), (100, 120, 20), (100, 121, 15)],
        [(25, 130, 140), (20, 130, 140), (23, 130, 139)],
    ],
    "scoring.round_declarer": [yours((140, -140), 140, 25), yours((145, -145), 120, 15)],
    "scoring.actual_points": [yours((100, 145), 120, 15)],
    "scoring.pooled_defence": [[(15, 100, 120), (70, 100, 70)]],
    "scoring.failed_contract_to": [
        [(-150, 120, 15), (-150, 195, 90), (-150, 270, 165), (-150, 225, 60)]
    ],
    "scoring.last_trick": [yours((120, 130, 140), 15, 100)],
    "scoring.sweep": [yours((200, 260, 300, 400), 0, 0)],
    "scoring.trickless_declarer": [yours((-100, -220, -160), 230, 170)],
    "scoring.sitter": [yours((0, 15, 50), 100, 120, 15)],
    "penalties.bolts": [yours((-120, 0), 300, 75)],
    "penalties.bolts.every": [yours((0, -120), 200, 50)],
    "penalties.bolts.points": [yours((-120, -60), 300, 75)],
    "penalties.bolts.in_a_row": [yours((-105, 15), 400, 195)],
    "penalties.bolts.on_barrel": [yours((640, 760), 400, 195)],
    "penalties.bolts.declarer_exempt": [yours((-220, -100), 430, 220)],
    "penalties.bolts.double_golden": [yours((0, -120), 220, 50)],
    "penalties.bolts.double_blind": [yours((0, -120), 300, 50)],
    "penalties.no_wins": [yours((-570, -450), 360, 45)],
    "penalties.no_wins.every": [yours((-300, -420), 240, 30)],
    "penalties.no_wins.points": [yours((-570, -510), 360, 45)],
    "penalties.no_wins.in_a_row": [yours((-470, -350), 480, 60)],
    "penalties.write_offs": [yours((-420, -300), 150, 150)],
    "penalties.write_offs.every": [yours((-200, -320), 100, 100)],
    "penalties.write_offs.points": [yours((-420, -360), 150, 150)],
    "penalties.crosses": [yours((-150, 0), 120, 15)],
    "penalties.crosses.every": [yours((-120, 0), 240, 30)],
    "penalties.crosses.points": [yours((-120, -60), 240, 30)],
    "barrel.at": [yours((880, 900, 945), 120, 15)],
    "barrel.tries": [yours((760, 775, 880), 300, 360)],
    "barrel.fall": [yours((760, 820), 300, 360)],
    "barrel.exit": [[((1000, 15, 100), (0,)), ((880, 15, 100), ())], yours((880, 730), 120, 15)],
    "barrel.collision": [[(880, 120, 760), (760, 120, 880), (760, 120, 760), (880, 120, 880)]],
    "barrel.third_fall_to_zero": [yours((0, 760), 540, 390)],
    "barrel.overshoot": [yours((760, 730), 320, 255)],
    "barrel.reverse": [yours((-950, -880), 120, 15), yours((-905, -760, -700), 420, 375)],
    "barrel.pit": [yours((770, 700, 750), 15, 100)],
    "game.lock": [[(825, 100, 1020), (810, 100, 900), (825, 100, 900)]],
    "game.target": [[(0,), ()]],
    "game.exact": [[((1050, 121, 15), (0,)), ((999, 121, 15), ())]],
    "game.tie": [[(1,), (0,), (1,), ()], [(0,), (0,), (0, 1), ()]],
    "game.dump_truck": [yours((0, 555), 120, 15)],
    "game.dump_truck.at": [yours((0, 555), 120, 15)],
    "game.dump_truck.negative": [yours((0, -555), 120, 15)],
    "game.golden": [[("auction", None), ("exchange", 120)]],
    "game.golden.deals": [[("exchange", 120), ("auction", None)]],
    "game.golden.double_marriages": [yours((120, 180), 15, 120)],
    "game.golden.double_penalty": [yours((-120, -240), 230, 170)],
    "game.golden.blind": [[("exchange", HAND | TALON), ("auction", NOTHING)]],
    "game.golden.if_all_fail": [
        [((-120, 230, 170), "auction"), ((-120, 230, 170), "exchange"), ((0, 0, 0), "exchange")]
    ],
}
