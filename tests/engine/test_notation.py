import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.engine.cards import spell
from cardtui.engine.errors import BadInput
from cardtui.engine.games import GAMES
from cardtui.engine.notation import parse_cards, parse_moves


@pytest.mark.parametrize(
    "text",
    [
        "As Th",
        "AS,10H",
        "a♠ t♥",
        "♠A ♥10",
        "\ufeffAs,\r\n\r\n Th,",
        "A♠\ufe0f 10♥\ufe0f",
        "Ａｓ　１０ｈ",
        "AsTh",
        "A♤; 10♡",
    ],
)
def test_cards_read_as_people_type_them(text):
    assert spell(parse_cards(text)) == "As Th"


def test_bare_ranks_take_suits_that_are_free():
    assert set(map(str, parse_cards("A A Ah A", need_suits=False))) == {"As", "Ah", "Ad", "Ac"}
    assert len(set(parse_cards("T " * 16, need_suits=False))) == 16


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("A A A A A", "too few cards of rank A"),
        ("Kh kH", "only 1 of Kh"),
        ("16", "'16' is not a card"),
        ("A ♠", "'s' is not a card"),
        ("A " * 6000, "limit of 10,000"),
    ],
)
def test_bad_cards_name_the_cause(text, cause):
    with pytest.raises(BadInput, match=cause):
        parse_cards(text, need_suits=False)


def test_moves_read_in_any_case():
    assert parse_moves("Hit, STAND\r\n") == ("hit", "stand")


@settings(max_examples=300)
@given(st.text() | st.text("AKQJT0123456789shdc♠♥ ,"))
def test_any_text_gives_cards_or_a_clear_error(text):
    try:
        cards = parse_cards(text, need_suits=False)
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert parse_cards(spell(cards)) == cards


values = st.one_of(
    st.text(),
    st.text("0123456789-:.,%$ e"),
    st.integers(),
    st.floats(),
    st.booleans(),
    st.lists(st.integers(-2, 50)),
    st.none(),
)


@settings(max_examples=600)
@given(st.sampled_from([(rules, key) for rules, _ in GAMES.values() for key in rules.keys()]), values)  # noqa: SIM118
def test_any_value_gives_rules_that_survive_saving_or_an_error_that_names_the_key(named, value):
    rules, key = named
    try:
        changed = rules().changed({key: value})
    except BadInput as error:
        assert key in str(error)
    else:
        assert rules().changed(changed.plain()) == changed
