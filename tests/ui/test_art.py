"""The art of cards, chips and lettering."""

from dataclasses import replace

import pytest
from textual.geometry import Size

from cardtui.engine.cards import DECK, Card
from cardtui.ui.art import lettering
from cardtui.ui.art.backs import BACKS
from cardtui.ui.art.cards import CARD_SIZES, CORNERS, HUGE, LARGE, MEDIUM, SLIP, CardArt
from cardtui.ui.art.chips import Pile, chips_in
from cardtui.ui.art.picture import painted
from cardtui.ui.art.pips import LARGE_PIPS, MEDIUM_PIPS, SMALL_PIPS
from cardtui.ui.styles.colours import PALETTES
from cardtui.ui.styles.look import Look

RANKS = dict(zip(range(2, 15), "2 3 4 5 6 7 8 9 10 J Q K A".split(), strict=True))  # noqa: SIM905
SUITS = "♠♥♦♣"
LOOKS = {"colour": Look(), "ascii": Look(ascii=True), "outline": Look(PALETTES["outline"], outline=True)}


def cells(art, size, look):
    return [
        [(segment.text, segment.style) for segment in strip] for strip in painted(art, size, look).strips()
    ]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("size", (*CARD_SIZES, SLIP), ids=str)
@pytest.mark.parametrize("fanned", (False, True))
def test_every_face_shows_its_own_rank_and_suit_and_no_other(size, look, fanned):
    for card in DECK:
        lines = painted(CardArt(card, fanned=fanned), size, LOOKS[look]).text
        in_sight = " ".join(line[: CORNERS.get(size, 3)] if fanned else line for line in lines)
        assert {glyph for glyph in "".join(lines) if glyph in SUITS} == {SUITS[card.suit]}
        assert {glyph for glyph in "".join(lines) if glyph.isalnum()} == set(RANKS[card.rank])
        assert RANKS[card.rank] in in_sight and SUITS[card.suit] in in_sight


@pytest.mark.parametrize("size", (*CARD_SIZES, SLIP), ids=str)
@pytest.mark.parametrize(
    ("four_colour", "inks"), ((False, "141414 c1121f c1121f 141414"), (True, "141414 c1121f 1450be 0a6e32"))
)
def test_each_suit_has_its_ink(size, four_colour, inks):
    for card in DECK:
        rows = cells(CardArt(card), size, Look(four_colour=four_colour))
        used = {style.color.name for row in rows for text, style in row if SUITS[card.suit] in text}
        assert used == {"#" + inks.split()[card.suit]}


def test_a_medium_card_has_as_many_pips_as_its_rank():
    for card in DECK:
        if card.rank <= 10:
            text = "".join(painted(CardArt(card), MEDIUM, Look()).text[1:-1])
            assert text.count(SUITS[card.suit]) == card.rank


@pytest.mark.parametrize(("size", "pips"), ((LARGE, MEDIUM_PIPS), (HUGE, LARGE_PIPS)), ids=("large", "huge"))
def test_a_large_card_has_the_large_pip_of_its_suit(size, pips):
    for card in DECK:
        if card.rank not in (11, 12, 13):
            text = "\n".join(painted(CardArt(card), size, Look()).text)
            assert [all(row in text for row in pip) for pip in pips] == [
                suit == card.suit for suit in range(4)
            ]


def test_the_large_shapes_are_as_drawn(snapshot):
    cards = [Card(rank, rank % 4) for rank in RANKS]
    rows = [
        "|".join(row)
        for size in (LARGE, HUGE)
        for some in (cards[:7], cards[7:])
        for row in zip(*(painted(CardArt(card), size, Look()).text for card in some), strict=True)
    ]
    rows += ["|".join(row) for row in zip(*SMALL_PIPS, strict=True)]
    for font in (lettering.SHORT, lettering.TALL):
        for text in ("ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "0123456789+-$,.!"):
            rows += font.render(text)
    assert "\n".join(rows) == snapshot


@pytest.mark.parametrize("look", LOOKS)
def test_each_back_is_its_own_and_an_unknown_one_is_the_classic(look):
    backs = {name: cells(CardArt(None), MEDIUM, replace(LOOKS[look], card_back=name)) for name in BACKS}
    assert len(set(map(str, backs.values()))) == len(BACKS)
    assert cells(CardArt(None), MEDIUM, replace(LOOKS[look], card_back="tartan")) == backs["classic"]


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("rows", (1, 3, 4, 6))
@pytest.mark.parametrize(("cents", "label"), ((80_000, "$800"), (3_750, "$37.50"), (10**8, "$1,000,000")))
def test_a_pile_shows_every_digit_of_its_worth(look, rows, cents, label):
    pile = Pile(cents)
    text = "".join(painted(pile, pile.size(Size(20, rows)), LOOKS[look]).text)
    assert label in text
    assert sum(map(str.isdigit, text)) == sum(map(str.isdigit, label))


def test_an_amount_is_made_of_the_fewest_chips():
    assert chips_in(83_100) == [500, 100, 100, 100, 25, 5, 1]
