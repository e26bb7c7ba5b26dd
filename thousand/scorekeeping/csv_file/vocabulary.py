"""The words of a typed sheet, in English, Polish, Russian and Ukrainian.

Each entry lists its spellings, parted by commas. The first is the one that an export uses.
"""

from __future__ import annotations

import difflib
import re
import unicodedata

_LOOKALIKES = str.maketrans("łё", "lе", "'’‘ʼ`\ufe0e\ufe0f")


def plain(text: str) -> str:
    """The text without letter case, accents or punctuation between words."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_LOOKALIKES))
    bare = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.sub(r"[-‐-―−_.,:;!?()/+*]", " ", bare).split())


class Vocabulary:
    """Some keys, each with the spellings that mean it."""

    def __init__(self, spellings: dict[str, str]) -> None:
        listed = {key: text.split(", ") for key, text in spellings.items()}
        self.written = {key: words[0] for key, words in listed.items()}
        self._spellings = {plain(word): word for words in listed.values() for word in words}
        self.meanings = {plain(word): key for key, words in listed.items() for word in words}

    def meaning(self, text: str) -> str | None:
        """The key that `text` is a spelling of, if any."""
        return self.meanings.get(plain(text))

    def resembling(self, text: str) -> str | None:
        """The spelling that `text` could be a typing mistake for."""
        near = difflib.get_close_matches(plain(text[:80]), self._spellings, n=1, cutoff=0.8)
        return self._spellings[near[0]] if near and near[0] != plain(text) else None


PREAMBLE_LABELS = Vocabulary(
    {
        "format": "Format, формат",
        "rules": "Rules, rule set, ruleset, house rules, variant, variation, template, zasady, "
        "zasady gry, zestaw zasad, reguły, wariant, odmiana, szablon, правила, правила игры, "
        "набор правил, вариант, шаблон, правила гри, набір правил, варіант",
        "settings": "Settings, ustawienia, настройки, налаштування",
        "players": "Players, gracze, игроки, гравці",
        "dealer": "First dealer, dealer, pierwszy rozdający, rozdający, первый сдающий, сдающий, "
        "первый раздающий, раздающий, перший роздаючий, роздаючий, роздавач, "
        "перший роздавач, хто роздає першим",
        "totals": "Starting totals, starting scores, starting score, wyniki początkowe, "
        "carried over, brought forward, z przeniesienia, начальный счёт, перенос, "
        "початковий рахунок, перенесення",
        "layout": "Layout, figures, columns, układ, zapis, вид записи, запись, вид запису, запис",
        "wins": "Games won, wygrane partie, выиграно партий, виграно партій",
        "bolts": "Bolts, bolty, болты, болти",
        "no_wins": "No-wins, bez wygranej, без выигрыша, без виграшу",
        "write_offs": "Write-offs, bombas, bomby, rozpisania, росписи, бомбы, розписи, бомби",
        "crosses": "Crosses, krzyżyki, кресты, хрести",
        "tries_used": "Tries used, wykorzystane próby, использовано попыток, використано спроб",
        "falls": "Falls, upadki, падения, падіння",
    }
)
"""The labels of the rows above the header."""
LAYOUTS = Vocabulary(
    {
        "points": "card points, punkty z kart, oczka, карточные очки, очки за карти",
        "scores": "scores, deal scores, each deal, per deal, each deal's score, wyniki rozdań, "
        "za rozdanie, очки за кон, за кон, очки за роздачу, за роздачу",
        "totals": "running totals, running total, totals, total, cumulative, narastająco, suma, "
        "sumy, sumy bieżące, suma narastająco, нарастающим итогом, нарастающий итог, итого, сумма, "
        "общий счёт, наростаючим підсумком, наростаючий підсумок, разом, сума, загальний рахунок",
    }
)
"""What a sheet may say that its figures are."""
GAME = Vocabulary({"game": "game, version, wersja, версия, версія, gra, игра, гра"})
"""A label that may stand before the rules, but as well before a number or a title."""
THOUSAND = Vocabulary({"name": "thousand, 1000, tysiąc, тысяча, тисяча"})
COLUMNS = Vocabulary(
    {
        "deal": "Deal, #, №, no, nr, lp, l.p., № п/п, № з/п, round, runda, rozdanie, номер, "
        "раунд, кон, раздача, сдача, роздача, партія",
        "dealer": "Dealer, rozdający, rozdaje, сдающий, раздающий, сдаёт, роздаючий, роздає, "
        "роздавач",
        "declarer": "Declarer, grający, rozgrywający, заказчик, играющий, господар, замовник, "
        "переможець торгів",
        "contract": "Contract, bid, kontrakt, deklaracja, stawka, заказ, ставка, контракт, "
        "замовлення",
        "result": "Result, outcome, wynik, результат, итог, підсумок",
        "talon": "Talon, musik, mus, прикуп",
        "notes": "Notes, note, comment, comments, remarks, uwagi, notatki, komentarz, заметки, "
        "примечания, примечание, комментарий, нотатки, примітки, примітка, коментар",
    }
)
IGNORED_HEADINGS = Vocabulary(
    {
        "date": "date, day, data, dzień, дата, день",
        "time": "time, czas, godzina, время, час",
        "place": "place, miejsce, место, місце",
    }
)
"""Headings that are never taken for a player's."""
PLAYER_COLUMNS = Vocabulary(
    {
        "points": "points, card points, punkty, punkty z kart, oczka, очки, карточные очки, "
        "очки за карти",
        "marriages": "marriages, marriage, meldunki, meldunek, марьяжи, марьяж, мар'яжі, мар'яж",
        "trick": "trick, tricks, lewa, lewy, взятка, взятки",
        "total": "total, totals, sum, suma, razem, всего, итого, сумма, счёт, разом, сума, "
        "усього, всього, рахунок",
    }
)
"""What may follow a player's name in the header."""
YES_OR_NO = Vocabulary(
    {
        "yes": "yes, y, true, x, tak, prawda, да, истина, так",
        "no": "no, n, false, nie, fałsz, нет, ложь, ні",
    }
)
_WRITE_OFF = (
    "write-off, writeoff, written off, w/o, 💣, bomba, bomb, rozpisanie, rozpisał, rozpisała, "
    "роспись, росп, расписал, расписала, розпис, розп, розписав, розписала, бомба"
)
DEAL_WORDS = Vocabulary(
    {
        "written-off": _WRITE_OFF,
        "conceded": "concession, conceded, gave up, rezygnacja, отказ, отказ от игры, відмова",
        "bought-back": "buyback, paid for a redeal, wykup, opłata za ponowne rozdanie, выкуп, "
        "плата за пересдачу, викуп, плата за перездачу",
        "redeal": "redeal, od nowa, ponowne rozdanie, пересдача, перездача",
        "passed": "all pass, all passed, everyone passed, pass, raspasy, pas, пас, распасы, "
        "розпаси, wszyscy pasują, усі спасували, все спасовали",
        "misdeal": "misdeal, błąd rozdania, ошибка сдачи, помилка роздачі, помилка в роздаванні, "
        "ошибка при сдаче",
        "mizere": "mizere, misere, mizerka, mizer, мизер, мізер",
        "open-hand": "open hand, w otwarte, в открытую, у відкриту, гра у відкриту",
        "slam": "slam, szlem, шлем",
        "blind": "blind, w ciemno, втёмную, тёмная, в темну, втемну, ставка втемну",
        "contra": "contra, kontra, контра",
        "redouble": "redouble, rekontra, реконтра",
        "third-bad-cut": "third bad cut, trzecie złe przełożenie, третий плохой съём, "
        "третє невдале зняття, третье неудачное снятие",
        "made": "made, ugrany, сыгран, выполнен, виконано",
        "failed": "failed, nieugrany, nie ugrany, не сыгран, не выполнен, не зіграно, не виконано",
        "as-written": "scores, wyniki, очки за кон, очки за роздачу",
        "quick": "scores before penalties",
        "remark": "played, played out, rozegrane, разыгран, contract, kontrakt, заказ, "
        "контракт, зіграно",
    }
)
PLAYER_WORDS = Vocabulary(
    {
        "no-trick": "no trick, no tricks, bolt, stick, |, ||, |||, I, II, III, bez lewy, bez lew, "
        "pałka, kreska, без взятки, без взяток, болт, палка, палочка, прочерк, паличка, палиця, "
        "риска, І, ІІ, ІІІ",
        "barrel": "barrel, on the barrel, 🛢, beczka, na beczce, бочка, на бочке, на бочці",
        "written-off": _WRITE_OFF,
        "trick": "trick, lewa, взятка",
        "last-trick": "last trick, last, ostatnia lewa, ostatnia, последняя взятка, последняя, "
        "остання взятка, остання",
        "aces": "aces, asy, тузы, тузи",
        "drowned": "drowned, utopiony, утоплен, утопленный, втоплений, потоплений",
        "captured": "captured, przechwycony, взят, захвачен, захоплений",
        "revoke": "revoke, fałszywy renons, renons, ренонс, хід не за правилами, "
        "ход не по правилам",
        "late-revoke": "late revoke, późny renons, поздний ренонс, пізній ренонс",
        "talon-look": "looked, podgląd, подглядывание, підглядання, підглядання в прикуп, "
        "подглядывание в прикуп",
        "showing-hand": "showed, pokazanie kart, показ карт, показ своїх карт, показ своих карт",
    }
)
