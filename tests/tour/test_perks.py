"""Each perk pays what its card says, on a round whose result is worked out from that text."""

import pytest

from cardtui.engine.games import sit_down
from cardtui.engine.money import dollars
from cardtui.engine.moves import Bets, Move
from cardtui.engine.notation import parse_cards
from cardtui.tour.prices import price_offers
from cardtui.tour.rooms import STOPS, TWISTS
from cardtui.tour.route import GAME_OF, PERKS, house_rules
from tests.support import ROOT

# The cards in dealing order, the moves, and the round's net result in chips for a bet of 10.
PAYING = {
    "big-doubles": ("6s Th 5s 7h Ts", "double", 45),
    "safe-doubles": ("5s Th 4s 7h 2d", "double", 0),
    "five-alive": ("2s Th 2h 9h 3s 3h 4s", "hit hit hit stand", 90),
    "long-haul": ("2s Th 2h 9h 3s 3h", "hit hit stand", 15),
    "hat-trick": ("5s Th 5h 7h Ts", "hit stand", 25),
    "bullseye": ("6s Th 5s 7h Ts", "hit", 50),
    "royal-welcome": ("As 9h Ks 7h", "", 85),
    "soft-touch": ("As Th 8s 7h", "stand", 60),
    "twin-peaks": ("9s Th 9h 7h Ts 2d", "split stand stand", 30),
    "cold-nerve": ("Ts Th 2s 6h Td", "stand", 30),
    "sweet-sixteen": ("Ts Th 6s 7h", "stand", 15),
    "lucky-thirteen": ("Ts Th 3s 7h", "stand", 15),
    "safety-net": ("Ts Th 6s 7h Td", "hit", 0),
    "tiebreaker": ("Ts Th 7s 7h", "stand", 30),
    "house-fire": ("Ts Th 8s 6h Td", "stand", 20),
    "photo-finish": ("Ts Th 6s 7h", "stand", 30),
    "no-fives": ("Ts Th Ks 7h", "stand", 30),
    "rich-shoe": ("As 9h Ks 7h", "", 35),
    "king-to-open": ("2s 4h 9d Qs 8h 3d", "play", 20),
    "walkover": ("2s 4h 9d Js 8h 3d", "play", 25),
    "knockout": ("Ks 4h 9d Qs 8h 3d", "play", 40),
    "cheap-fold": ("2s 4h 9d Qs 8h 3d", "fold", 0),
    "consolation": ("2s 3h Qd Qs 8h 3d", "play", 0),
    "hero-fold": ("2s 4h Kd Qs 8h 3d", "fold", 25),
    "duck": ("2s 4h 9d Qs 8h 3d", "fold", 15),
    "bluffer": ("2s 4h Td Qs 8h 3d", "play", 0),
    "lucky-seven": ("2s 7h Jd Qs 8h 3d", "play", 0),
    "ace-up": ("As 2h 3s Qs 8h 3d", "play", 50),
    "two-of-a-mind": ("2s 2h 9d Qs Qh 3d", "play", 5),
    "true-colours": ("2s 4s 9s Qs 8h 3d", "play", 120),
    "open-road": ("4s 5h 6d Qs 8h 3d", "play", 180),
}
PLAIN_LOSS = {"blackjack": ("Ts Th 7s Kh", "stand", -10), "poker": ("Js 4h 9d Ks 8h 3d", "play", -20)}


def net(perk, cards, moves):
    table = sit_down(house_rules(GAME_OF[perk], (perk,)), 100_00, b"", parse_cards(cards)).apply(Bets(10))
    for move in moves.split():
        table = table.apply(Move(move))
    return table.settlement.net / 100


@pytest.mark.parametrize("perk", PERKS)
def test_a_perk_pays_what_its_card_says(perk):
    cards, moves, expected = PAYING[perk]
    assert net(perk, cards, moves) == expected


@pytest.mark.parametrize("perk", PERKS)
def test_a_perk_pays_nothing_on_a_plain_loss(perk):
    cards, moves, expected = PLAIN_LOSS[GAME_OF[perk]]
    assert net(perk, cards, moves) == expected


def test_the_manual_gives_each_perk_with_its_edge_and_each_twist_and_goal():
    manual = (ROOT / "docs" / "tour.md").read_text(encoding="utf-8")
    for perk in PERKS.values():
        (price,) = price_offers((), (perk.id,))
        assert f"| {perk.name} | `{perk.id}` | {perk.text} | {price.after:.1%} |" in manual
    for twist in TWISTS:
        assert f"| {twist.name} | {twist.text} | {twist.prize.value.capitalize()} |" in manual
    for stop in STOPS:
        assert f"| ${stop.min_bet} to ${stop.max_bet} | {dollars(stop.target)} |" in manual
