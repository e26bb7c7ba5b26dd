"""“How does your table play?”: one question a screen, and then the rules that come of them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from thousand.rules import Rules
from thousand.rules.settings import CATALOGUE
from thousand.text import words
from thousand.text.phrases import Phrase, Problem, Reason
from thousand.text.words import _
from thousand.ui.kit.component import Event
from thousand.ui.kit.markup import render
from thousand.ui.page.base import Visitor
from thousand.ui.page.route import KEY_HERE
from thousand.ui.rules.base_view import EditorView, address
from thousand.variants import provenance, wording
from thousand.variants.dormancy import dormant
from thousand.variants.interview import Interview, answer_fits
from thousand.variants.questions import QUESTIONS, RulesQuestion
from thousand.variants.rule_set import RuleSet, default_names

AFRESH, END = "new", "end"
_UNANSWERED = "unsure"
"""No answer to a rare question. Unlike an empty one, it stays in the address."""

BAD_ONWARD = Phrase("bad-onward", "The “then” in this link must be a page of this app.")


class QuestionsView(EditorView):
    """The view that asks how a table plays, and offers to save the rules that result.

    Each answer is a link, so the browser's Back button goes back one question.
    """

    def __init__(self, visitor: Visitor, query: Mapping[str, str]) -> None:
        super().__init__(visitor, query)
        self._then = query.get("then", "")
        if self._then and not self._then.startswith("?page="):
            raise Problem(BAD_ONWARD())
        self._is_theirs = f",{KEY_HERE}" in self._then
        """Whether the questions are about another table: the second rule set of a visit."""
        self._start = None if query["ask"] == AFRESH else self.library.find(query["ask"])
        self._given = {q.id: query[q.id] for q in QUESTIONS if q.id in query}
        self._interview = Interview(self._given, self._start)
        ids = [question.id for question in QUESTIONS]
        at = query.get("at", "")
        ahead = [] if at == END else ids[ids.index(at) if at in ids else 0 :]
        self._question = next((q for q in self._interview.asked if q.id in ahead), None)
        self._typed: str | None = None
        self._refusal: Reason | None = None
        matching = None if self._question else self._matching_set()
        if matching and matching.is_own and self._is_unsure(matching):
            self.library.confirm(matching.key, self._interview.confirmed())

    @property
    def title(self) -> str:
        return (
            _("How does their table play?") if self._is_theirs else _("How does your table play?")
        )

    @property
    def rules_in_force(self) -> Rules:
        return (self._saved_set() or self._interview.source).rules

    @property
    def screen(self) -> str:
        return f"question {self._question.id if self._question else self._saved_set() is None}"

    def _address(self, at: str, **given: str) -> str:
        return address(ask=self.query["ask"], then=self._then, **self._given | given, at=at)

    def _matching_set(self) -> RuleSet | None:
        """The rule set that the answers describe, if the library has it."""
        interview = self._interview
        is_source = not interview.changed() and not self._is_unsure(interview.source)
        return interview.source if is_source else self.library.twin(interview.rules)

    def _is_unsure(self, rule_set: RuleSet) -> bool:
        """Whether a rule set still marks as assumed a rule that has just been confirmed."""
        return any(provenance.mark(rule_set, name) for name in self._interview.confirmed())

    def _saved_set(self) -> RuleSet | None:
        """The rules that the answers describe, if there is no need to save them."""
        matching = self._matching_set()
        return matching if matching and not self._is_unsure(matching) else None

    def on_save(self, event: Event) -> None:
        if self._question or self._saved_set():
            return
        interview = self._interview
        try:
            self.library.add(
                event.value, interview.source.base, interview.rules, interview.confirmed()
            )
        except Problem as problem:
            self._typed, self._refusal = event.value, problem.reason

    def render(self) -> Markup:
        asked = self._interview.asked
        at = asked.index(self._question) if self._question else len(asked)
        shown = self._question_values(self._question) if self._question else self._result_values()
        return render(
            "rules/question" if self._question else "rules/answers",
            title=self.title,
            at=at,
            count=len(asked),
            back=self._address(asked[at - 1].id) if at else self._exit_address(),
            start=self._start,
            **shown,
        )

    def _exit_address(self) -> str:
        """The address that Back leads to from the first question."""
        if self._start is None:
            return address()
        return self._then.replace(KEY_HERE, self._start.key) or address(rules=self._start.key)

    def _question_values(self, question: RulesQuestion) -> dict[str, Any]:
        following = [*(each.id for each in QUESTIONS), END][QUESTIONS.index(question) + 1]
        answers = [
            (
                answer,
                self._address(following, **{question.id: answer.id}),
                self._start and answer_fits(answer, self._start.rules),
            )
            for answer in self._interview.offered(question)
        ]
        return {
            "question": question,
            "answers": answers,
            "given": self._given.get(question.id),
            "unsure": self._address(following, **{question.id: _UNANSWERED * question.is_rare}),
            "finish": self._address(END),
        }

    def _result_values(self) -> dict[str, Any]:
        interview, saved = self._interview, self._saved_set()
        changed, inactive = interview.changed(), dormant(interview.rules)
        asked = (name for question in interview.asked for name in question.settings)
        rare = next(question.id for question in QUESTIONS if question.is_rare)
        own_address = address(rules=saved.key) if saved else ""
        name = default_names()[self._is_theirs]
        return {
            "heading": name if self._is_theirs else _("Your table's rules"),
            "source": interview.source,
            "changed": [self._setting_text(name) for name in changed],
            "same": [
                self._setting_text(n) for n in asked if n not in changed and n not in inactive
            ],
            "saved": saved,
            "onward": self._then.replace(KEY_HERE, saved.key) if saved else "",
            "own_address": own_address,
            "more": "" if interview.asks_all else self._address(rare, **{rare: _UNANSWERED}),
            "name": self.library.free_name(name) if self._typed is None else self._typed,
            "refusal": words.say(self._refusal) if self._refusal else "",
        }

    def _setting_text(self, name: str) -> tuple[str, str, str]:
        """A setting's name, its title, and its rule in words with any caveat."""
        interview = self._interview
        sentence = wording.stated(name, interview.rules)
        if name not in interview.confirmed():
            sentence = f"{sentence} {provenance.caveat(interview.source, name)}".strip()
        return name, words.translate(CATALOGUE[name].title), sentence
