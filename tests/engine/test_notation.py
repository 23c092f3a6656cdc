import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.cards import spell
from cardtui.engine.errors import BadInput
from cardtui.engine.games import GAMES
from cardtui.engine.notation import parse_cards, parse_moves, parse_poker_hand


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
        "As-Th",
        "['As', '10h']",
        "ace of spades and Ten of Hearts",
        "A♠ + 10 hearts",
    ],
)
def test_cards_read_as_people_type_them(text):
    assert spell(parse_cards(text)) == "As Th"


@pytest.mark.parametrize(
    ("text", "ranks"),
    [
        ("KK", "KK"),
        ("a7", "A7"),
        ("A-7", "A7"),
        ("1010", "TT"),
        ("[10, 6]", "T6"),
        ("ace seven", "A7"),
        ("11", "A"),
    ],
)
def test_ranks_read_without_suits(text, ranks):
    assert spell(parse_cards(text, need_suits=False))[::3] == ranks


def test_a_poker_hand_without_suits_has_three_and_says_so():
    cards, remark = parse_poker_hand("Q-6-4")
    assert spell(cards) == "Qs 6h 4d"
    assert "three suits" in remark
    assert parse_poker_hand("Qs 6h 4d") == (cards, None)
    with pytest.raises(BadInput, match="Q needs a suit"):
        parse_poker_hand("Q-6-4s")


@pytest.mark.parametrize("text", ["6.5/8", "6,5 / 8", "6.5 of 8 decks", "81.25%", "81,25 %", ".8125"])
def test_penetration_reads_as_players_give_it(text):
    assert BlackjackRules().changed({"penetration": text}).penetration == 0.8125


@pytest.mark.parametrize("text", ["8/6", "0/0", "75", "101%"])
def test_a_penetration_beyond_the_shoe_is_refused(text):
    with pytest.raises(BadInput, match="not a share"):
        BlackjackRules().changed({"penetration": text})


@pytest.mark.parametrize("key", BlackjackRules.keys())
@pytest.mark.parametrize(
    "value", [" " * 40_000, "9" * 900_000, 16**900_000], ids=["spaces", "digits", "number"]
)
def test_an_endless_value_is_refused_by_its_length(key, value):
    with pytest.raises(BadInput, match="limit of 2,000"):
        BlackjackRules().changed({key: value})


@pytest.mark.parametrize(
    ("word", "meant"),
    [("players", "other_players"), ("CSM", "penetration=0"), ("s17", "h17=false"), ("dekcs", "decks")],
)
def test_a_players_word_for_a_rule_points_to_its_key(word, meant):
    with pytest.raises(BadInput, match=f"Did you mean '{meant}'"):
        BlackjackRules().changed({word: "5"})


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
