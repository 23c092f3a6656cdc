import pytest

from tests.support import reference

ROUNDS = reference("rounds")["rounds"]


@pytest.mark.parametrize("case", ROUNDS, ids=[case["name"] for case in ROUNDS])
def test_reference_round(cli, case):
    arguments = ["replay", case["game"], "--json"]
    for key in ("cards", "moves", "bet", "bank", "table", "pair_plus"):
        if key in case:
            arguments += [f"--{key.replace('_', '-')}", case[key]]
    for key, value in case.get("rules", {}).items():
        arguments += ["--rule", f"{key}={value}"]
    run = cli(*arguments)
    if case.get("refused"):
        assert (run.code, run.out) == (2, "")
        assert run.err.startswith("Error: ")
    else:
        assert (run.json["finished"], run.json["net"]) == (True, case["net"])


def test_an_unfinished_round_lists_its_moves_and_hides_the_hole_card(cli):
    arguments = ("replay", "blackjack", "--cards", "8s Th 8d 7c")
    result = cli(*arguments, "--json").json
    assert result["legal"] == ["hit", "stand", "double", "split", "surrender"]
    assert (result["finished"], result["net"], result["dealer"]["cards"]) == (False, None, ["Th"])
    assert "7♣" not in cli(*arguments).out


def test_the_settlement_is_explained_bet_by_bet(cli):
    run = cli("replay", "poker", "--cards", "7s 4d 2c Jh 9c 4s", "--moves", "play")
    assert "Dealer does not qualify: Ante +$10, Play pushes" in run.out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--cards", "T 6 Zz"], "'zz' is not a card"),
        (["--cards", "T 6 9 T", "--moves", "stnd"], "Did you mean 'stand'?"),
        (["--cards", "T 6 9 T", "--moves", "stand stand"], "The round is over"),
        (["--cards", "T 6 9 T", "--moves", "fold"], "not a move in blackjack"),
        (["--cards", "T 6 9 T", "--perfect-pairs", "5"], "needs a suit"),
        (["--bet", "4"], "from $5 to $500"),
        (["--bet", "0"], "Place a bet"),
        (["--bank", "nan"], "--bank takes"),
        (["--pair-plus", "5"], "no Pair Plus bet"),
        (["--rule", "deks=2"], "Did you mean 'decks'?"),
        (["--rule", "decks=9"], "The nearest is 8"),
        (["--rule", "decks"], "key=value"),
        (["--rule", "peek=false"], "late_surrender"),
        (["--table", "strp"], "Did you mean 'strip'?"),
        (["--table", "missing.toml"], "Cannot read missing.toml"),
    ],
)
def test_bad_input_names_its_cause(cli, arguments, cause):
    run = cli("replay", "blackjack", *arguments)
    assert (run.code, run.out) == (2, "")
    assert cause in run.err


def test_the_other_games_side_bet_is_named_as_the_fault(cli):
    assert "no Pair Plus bet" in cli("replay", "blackjack", "--cards", "T 9 8 7", "--pair-plus", 5).err


def test_each_bet_is_a_box_and_side_bets_go_to_the_boxes_in_order(cli):
    cards = ("--cards", "Ts 9s 7h Kd 9s Td", "--moves", "stand stand")
    result = cli(
        "replay",
        "blackjack",
        *cards,
        "--bet",
        10,
        "--bet",
        25,
        "--perfect-pairs",
        0,
        "--perfect-pairs",
        2,
        "--json",
    ).json
    assert result["net"] == 10 + 25 + 50
    assert [hand["box"] for hand in result["hands"]] == [1, 2]


def test_other_players_play_the_tables_chart_around_the_players_seat(cli):
    arguments = ("replay", "blackjack", "--rule", "other_players=1", "--json")
    first = cli(*arguments, "--seat", 1, "--cards", "T 6 7 9 5 T K", "--moves", "stand").json
    assert (first["net"], first["others"][0]["seat"], first["others"][0]["name"]) == (10, 2, "hard 21")
    watched = cli(*arguments, "--sit-out", "--cards", "T 7 9 T").json
    assert (watched["net"], watched["hands"], watched["finished"]) == (0, [], True)


def test_one_box_json_names_no_box_and_no_other_player(cli):
    result = cli("replay", "blackjack", "--cards", "Ts 7h 9d Tc", "--moves", "stand", "--json").json
    assert result["hands"] == [{"cards": ["Ts", "9d"], "name": "hard 19"}]
    assert "others" not in result
