import tomllib

import pytest

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import DECK
from cardtui.engine.errors import BadInput
from cardtui.engine.notation import parse_cards
from cardtui.strategy.counting import HILO, MOST_COUNTS, SYSTEMS, default_ramp, parse_system, system_named
from tests.support import reference

PUBLISHED = reference("counting")["systems"]["rows"]
SIX_DECKS = BlackjackRules(decks=6)


def own(text):
    return parse_system("mine", tomllib.loads(text))


@pytest.mark.parametrize("name", PUBLISHED)
def test_the_tags_are_the_published_ones(name):
    system = system_named(name)
    assert list(system.mean_tags) == PUBLISHED[name]["tags"]
    assert (system.deck_sum, system.balanced) == (PUBLISHED[name]["deck_sum"], PUBLISHED[name]["balanced"])


@pytest.mark.parametrize(
    ("running", "unseen", "true"), [(7, 104, 3), (-7, 104, -4), (-1, 311, -1), (6, 156, 2), (1.5, 26, 3)]
)
def test_the_true_count_rounds_down(running, unseen, true):
    assert HILO.convert(running, unseen) == true


@pytest.mark.parametrize(("name", "start", "end"), [("ko", -20, 4), ("red7", -12, 0), ("ace5", 0, 0)])
def test_a_running_count_goes_from_its_start_to_its_pivot(name, start, end):
    assert [SYSTEMS[name].count(seen, SIX_DECKS) for seen in ((), DECK * 6)] == [start, end]


def test_only_red_sevens_count_in_red_seven():
    assert [SYSTEMS["red7"].tag(card) for card in parse_cards("7h 7d 7s 7c")] == [1, 1, 0, 0]


def test_own_tags_read_as_a_list_or_by_card():
    assert own("tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]").tags == HILO.tags
    red_seven = own("[tags]\nA=-1\n2=1\n3=1\n4=1\n5=1\n6=1\nT=-1\nK=-1\n[red_tags]\n7=1")
    assert red_seven.red_tags == SYSTEMS["red7"].red_tags
    assert (red_seven.uses_true_count, red_seven.start(SIX_DECKS)) == (False, -12)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "needs its tags"),
        ("tag = [1]", "Did you mean 'tags'"),
        ("tags = [1, 2]", "ten tags"),
        ("tags = 3", "list of ten"),
        ("tags = {5 = 0.3}", "tag for 5"),
        ("tags = {5 = nan}", "tag for 5"),
        ("tags = {5 = true}", "tag for 5"),
        ("tags = {5 = 99}", "tag for 5"),
        ("tags = {X = 1}", "not a card"),
        ("tags = {J = -1, Q = -2}", "two different"),
        ("tags = {5 = 0}", "same tag"),
        ("tags = {5 = 1}\nred_tags = []", "ten tags"),
        ("tags = {5 = 1}\npivot = 2\ntrue_count = true", "pivot"),
        ("tags = {5 = 1}\nname = 3", "name"),
    ],
)
def test_a_bad_system_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        own(text)


@pytest.mark.parametrize("decks", [1, 2, 6, 8])
def test_a_default_ramp_lies_among_the_counts_told_apart(decks):
    rules = BlackjackRules(decks=decks)
    odd = [own("tags = {5 = 5, 6 = 5}"), own("tags = {T = -5}"), own("tags = {T = -5}\ntrue_count = true")]
    for system in (*SYSTEMS.values(), *odd):
        counts = system.counts(rules)
        assert len(counts) <= MOST_COUNTS
        assert all(at in counts for at, _ in default_ramp(system, rules).steps)
