import os
import subprocess
import sys

import pytest

from tests.support import reference

CASES = {case["id"]: case for case in reference("hand_evs")["cases"]}
SIXTEEN = ("odds", "blackjack", "--player", "T 6", "--dealer", "T")


def test_a_hand_off_a_fresh_shoe(cli):
    result = cli(*SIXTEEN, "--json").json
    assert result["best"] == "surrender"
    assert result["ev"] == pytest.approx(CASES[1]["ev"] | {"surrender": -0.5}, abs=1e-9)
    assert result["dealer"] == pytest.approx(CASES[1]["dealer"], abs=1e-9)


def test_a_shoe_may_be_given_as_counts_or_as_the_cards_seen(cli):
    by_counts = cli(*SIXTEEN, "--shoe", "24, 24,24,22,23,23,24,24,24,94", "--json").json
    assert by_counts == cli(*SIXTEEN, "--seen", "4 4 5", "--json").json
    assert by_counts["ev"]["stand"] > by_counts["ev"]["hit"]


def test_insurance_is_reported_beside_the_moves(cli):
    arguments = ("odds", "blackjack", "--player", "8 8", "--dealer", "A")
    result = cli(*arguments, "--json").json
    assert result["insurance"] == pytest.approx((3 * 96 / 309 - 1) / 2)
    assert set(result["ev"]) == {"hit", "stand", "double", "split", "surrender"}
    text = cli(*arguments).out
    assert "a pair of 8s against an ace" in text
    assert "decline it" in text


def test_a_short_shoe_is_pointed_out(cli):
    assert "could run out" in cli(*SIXTEEN, "--shoe", "0,1,0,0,0,0,0,0,0,0").out


def test_a_poker_hand(cli):
    arguments = ("odds", "poker", "--player", "Js Th 8h")
    result = cli(*arguments, "--json").json
    assert (result["best"], result["ev"]["fold"], result["win"]) == ("fold", -1, 0)
    assert "-1.000000" in cli(*arguments).out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--player", "T 6 9"], "bust at 25"),
        (["--player", "A K"], "is a blackjack"),
        (["--player", "T"], "at least two cards"),
        (["--player", "2 2 3", "--rule", "charlie=3"], "3-card Charlie"),
        (["--player", "T X"], "'x' is not a card"),
        (["--dealer", "T 5"], "shows one card, not 2"),
        (["--shoe", "1,2,3"], "ten counts, ace to ten, not 3"),
        (["--shoe", "1,1,1,1,1,1,1,1,1,-4"], "'-4' is not a count"),
        (["--shoe", "1,1,1,1,,1,1,1,1,1,4"], "'' is not a count"),
        (["--shoe", "1,1,1,1,1,1,1,1,1,99999999999"], "from 0 to 10,000"),
        (["--shoe", "0,0,0,0,0,0,0,0,0,0"], "hole card"),
        (["--shoe", "5,0,0,0,0,0,0,0,0,0"], "gives the dealer blackjack"),
        (["--shoe", "4,4,4,4,4,4,4,4,4,16", "--seen", "5"], "--shoe or --seen"),
        (["--true-count", "2", "--seen", "5"], "--seen or --true-count"),
        (["--true-count", "99"], "runs from -39 to +39"),
        (["--true-count", "nan"], "runs from"),
        (["--true-count", "2", "--system", "ko"], "running count"),
        (["--system", "zen"], "--true-count"),
        (["--seen", "6 6 6 6", "--rule", "decks=1"], "5 cards of value 6"),
    ],
)
def test_bad_blackjack_input_names_its_cause(cli, arguments, cause):
    run = cli(*SIXTEEN, *arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["blackjack", "--player", "T 6"], "--dealer"),
        (["poker", "--player", "Qs 6h"], "three different cards"),
        (["poker", "--player", "Qs 6h 4d", "--true-count", "2"], "--true-count is for blackjack"),
        (["poker", "--player", "Qs 6h 4d", "--dealer", "As"], "--dealer is for blackjack"),
    ],
)
def test_each_game_takes_its_own_options(cli, arguments, cause):
    run = cli("odds", *arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


@pytest.mark.parametrize(
    ("player", "dealer", "index", "below", "above"),
    [("T 6", "T", 0, "hit", "stand"), ("T 2", "2", 3, "hit", "stand"), ("T T", "5", 5, "stand", "split")],
)
def test_the_best_move_turns_at_the_published_index(cli, player, dealer, index, below, above):
    hand = ("odds", "blackjack", "--player", player, "--dealer", dealer, "--rule", "late_surrender=false")
    found = [cli(*hand, "--true-count", str(count), "--json").json for count in (index - 1, index + 1.5)]
    assert [each["best"] for each in found] == [below, above]


def test_a_true_count_is_priced_as_the_shoe_that_it_stands_for(cli):
    # A running count of +10 in 309 cards: one of each low card has become an ace or a ten.
    hand = ("odds", "blackjack", "--player", "7 8", "--dealer", "9")
    at_count = cli(*hand, "--true-count", str(10 * 52 / 309), "--json").json
    dealt = cli(*hand, "--shoe", "25,23,23,23,23,23,23,23,23,100", "--json").json
    assert at_count["ev"] == pytest.approx(dealt["ev"], abs=1e-12)
    assert "at a Zen true count of -2" in cli(*hand, "--true-count", "-2", "--system", "zen").out


def test_early_surrender_is_priced_before_the_peek(cli):
    hand = ("odds", "blackjack", "--player", "3 4", "--dealer", "A", "--rule", "early_surrender=any")
    assert cli(*hand, "--json").json["best"] == "surrender"
    assert "before the dealer checks" in cli(*hand).out


def test_a_poker_hand_without_suits_is_taken_as_three_suits(cli):
    run = cli("odds", "poker", "--player", "Q-6-4", "--json")
    assert run.json == cli("odds", "poker", "--player", "Qs 6h 4d", "--json").json
    assert "three suits" in run.err


@pytest.mark.parametrize(
    "command",
    [
        "odds blackjack --player T6 --dealer T --rule perks=no-fives",
        "odds poker --player Q-6-4 --rule perks=bluffer",
        "edge blackjack --rule perks=no-fives",
        "edge poker --rule perks=bluffer",
        "chart blackjack --rule perks=no-fives",
        "chart poker --rule perks=bluffer",
    ],
)
def test_each_command_says_that_no_casino_offers_perks(cli, command):
    assert "no casino offers perks" in " ".join(cli(*command.split()).out.split())


def test_only_the_first_use_says_that_it_compiles(tmp_path):
    command = [sys.executable, "-m", "cardtui", *SIXTEEN, "--json"]
    env = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    first, second = (subprocess.run(command, env=env, capture_output=True, check=True) for _ in range(2))
    assert (first.stderr.count(b"Compiling"), second.stderr) == (1, b"")
    assert first.stdout == second.stdout
