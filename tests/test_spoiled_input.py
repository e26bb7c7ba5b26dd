"""A short run of `scripts/fuzz_parsers.py`, and what its long runs have found."""

import base64
import json
import zlib

import pytest

from tests.support import fuzzing

LONG, HALF_A_CHARACTER = "r" + "9" * 5000, "\ud800"
STANDING = [2, 0, 0, 0, *[0] * 21]


def link(first, content):
    return first + base64.urlsafe_b64encode(zlib.compress(json.dumps(content).encode())).decode()


def sketch_link(rules):
    return link("1", [rules, STANDING, ["abc"], 0, 0, "", "", None, None]).rstrip("=")


FINDINGS = [
    ("cards", f"♥ A {HALF_A_CHARACTER}♠ 9"),
    *(("cards", text) for text in ("A pik10", "туз пик10", "A kierK", "dama pikwalet")),
    ("cards", f"walet trefl{LONG}"),
    ("actions", f"play 10C{HALF_A_CHARACTER}"),
    ("templates", json.dumps({"format": 1, "name": "Ours", "base": LONG}).encode()),
    ("records", json.dumps({"format": 1, "rules": LONG, "deals": []}).encode()),
    ("sheets", f"Rules,{LONG}\nDeclarer,Contract,A,B,C".encode()),
    ("sketch-links", sketch_link(LONG)),
    ("sketch-links", sketch_link(HALF_A_CHARACTER)),
    ("rules-links", link("~", {"format": 1, "name": "Ours", "base": LONG})),
]


@pytest.mark.parametrize("parser", fuzzing.PARSERS)
def test_spoiled_input_is_read_whole_or_refused_with_a_reason(parser):
    outcomes = {fuzzing.is_accepted(parser, fuzzing.spoiled(parser, seed)) for seed in range(60)}
    assert outcomes == {True, False}


@pytest.mark.parametrize(("parser", "given"), FINDINGS, ids=range(len(FINDINGS)))
def test_a_finding_is_refused_in_a_short_message_that_can_be_shown(parser, given):
    assert not fuzzing.is_accepted(parser, given)


def test_the_link_that_those_spoil_is_sound():
    assert fuzzing.is_accepted("sketch-links", sketch_link("russian"))
