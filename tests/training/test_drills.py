from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cardtui.engine.poker.ranking import strength
from cardtui.odds.counting import indices_for
from cardtui.storage.progress import Lapse, Run
from cardtui.storage.tables import built_in_tables, load_table
from cardtui.strategy.chart import CELLS
from cardtui.strategy.counting import HILO, SYSTEMS
from cardtui.strategy.counting import Counter as CardCounter
from cardtui.strategy.situations import cell_situation
from cardtui.training.drills.catalogue import DRILLS, errors_due, make_questions, next_drill
from cardtui.training.drills.round import DrillRound
from cardtui.training.drills.schedule import due
from tests.support import blackjack_rules, full_table_rules, reference

STRIP, CASINO = load_table("blackjack").rules, load_table("poker").rules
DAY = 86_400
MISSED = {
    name: Lapse(0.1, 0, 0)
    for name in ("hard:16:7", "insurance", "high:12:6:3", "hand:pair", "index:hard:12:4")
}


def counter_at(rules, system=HILO):
    return CardCounter(system, indices_for(rules, system))


def right_answers(question):
    return [answer for answer, reply in question.replies.items() if reply.right]


def check_every_drill(rules, seed):
    counter = counter_at(rules) if rules.game == "blackjack" and not rules.shuffles_every_round else None
    for drill in DRILLS:
        if drill.game == rules.game and not drill.fault(rules):
            questions = make_questions(drill.key, rules, MISSED, seed, 0, counter)
            assert questions or drill.key == "surrender"
            assert all(right_answers(question) for question in questions)


@pytest.mark.parametrize(
    "table", built_in_tables("blackjack") + built_in_tables("poker"), ids=lambda t: t.name
)
def test_every_drill_that_suits_a_table_has_questions_with_answers(table):
    check_every_drill(table.rules, 1)


@settings(max_examples=8)
@given(blackjack_rules() | full_table_rules(), st.integers(0, 99))
def test_drills_cope_with_any_rules(rules, seed):
    check_every_drill(rules, seed)


@pytest.mark.parametrize(("drill", "section"), [("hard", "hard"), ("soft", "soft"), ("pairs", "pair")])
def test_strategy_answers_are_the_published_charts(drill, section):
    chart = next(each for each in reference("charts")["charts"] if each["id"] == "6d-s17-das-doa-sp4-ls")
    names = {"H": "hit", "S": "stand", "D": "double", "P": "split", "U": "surrender"}
    for question in make_questions(drill, STRIP, {}, 3, 0):
        dealer, player = question.rows
        values = [min(card.rank, 10) if card.rank < 14 else 11 for card in (dealer.cards[0], *player.cards)]
        row = {11: "A"}.get(values[1], str(values[1])) if section == "pair" else player.caption.split()[1]
        if len(player.cards) == 2:
            assert right_answers(question) == [names[chart[section][row].split()[values[0] - 2][0]]]


def test_my_mistakes_puts_first_what_costs_most_in_real_play():
    lapses = {"hard:13:10": Lapse(0.1, 0, 0), "pair:2:5": Lapse(0.1, 0, 0)}
    first = Counter(
        make_questions("blackjack mistakes", STRIP, lapses, seed, 0)[0].situation for seed in range(30)
    )
    assert first["hard:13:10"] > 25  # it is dealt some fifty times as often


def test_a_situation_comes_back_at_growing_intervals_until_it_is_learned():
    waits = [
        next((days for days in range(99) if due({"x": Lapse(1, n, 0)}, days * DAY)), None) for n in range(8)
    ]
    assert waits == [0, 0, 1, 1, 3, 7, 21, None]


def test_play_or_fold_stays_near_the_borderline_and_follows_it():
    questions = make_questions("play or fold", CASINO, {}, 5, 0)
    hands = [strength(question.rows[1].cards) for question in questions]
    assert [right_answers(each) for each in questions] == [
        ["play" if hand >= (0, (12, 6, 4)) else "fold"] for hand in hands
    ]
    assert sum(hand.ranks[0] == 12 for hand in hands) > 10


def test_the_deck_drills_answer_is_the_count_of_the_cards_shown():
    tags = reference("blackjack_extras")["hi_lo"]["tags"]
    for seed in range(10):
        (question,) = make_questions("deck", STRIP, {}, seed, 0)
        assert right_answers(question) == [
            str(sum(tags[str(card)[0]] for flash in question.flashes for card in flash))
        ]


def test_the_true_count_is_the_running_count_over_the_decks_not_in_the_tray():
    for question in make_questions("true count", STRIP, {}, 2, 0):
        running = int(question.prompt.split()[4].rstrip("."))
        assert right_answers(question) == [str(int(running // (6 - question.tray.discarded)))]


def test_all_22_indices_are_drilled_on_the_strip():
    assert len(make_questions("indices", STRIP, {}, 0, 0, counter_at(STRIP))) == 22


def test_a_missed_question_comes_round_once_more_but_not_in_a_test():
    questions = tuple(make_questions("hard", STRIP, {}, 0, 0))
    wrong = next(reply for reply in questions[0].replies.values() if not reply.right)
    assert DrillRound(questions).answered(wrong, 1, retry=True).questions[4] == questions[0]
    assert DrillRound(questions).answered(wrong, 1, retry=False).questions == questions


@pytest.mark.parametrize(
    ("hard", "errors", "expected"),
    [
        ([], 0, "hard"),
        ([Run(0, 20, 15, 9)], 0, "hard"),
        ([Run(0, 2, 2, 9)], 0, "hard"),
        ([Run(0, 20, 19, 9)], 0, "soft"),
        ([], 5, "blackjack mistakes"),
    ],
)
def test_what_to_practise_next(hard, errors, expected):
    runs = {drill.key: [] for drill in DRILLS} | {"hard": hard}
    assert next_drill(DRILLS, runs, {"blackjack": errors, "poker": 0})[0].key == expected


def test_errors_are_due_only_at_tables_that_can_ask_them():
    missed = {name: Lapse(1, 0, 0) for name in ("pair:8:9", "insurance")}
    assert errors_due(STRIP, missed, 0) == 2
    assert errors_due(STRIP.changed({"max_hands": 1, "insurance": False}), missed, 0) == 0


@pytest.mark.parametrize("table", built_in_tables("blackjack"), ids=lambda table: table.name)
def test_an_error_that_is_counted_as_due_is_asked(table):
    for cell in CELLS[::10]:
        missed = {cell_situation(cell): Lapse(1, 0, 0)}
        asked = make_questions("blackjack mistakes", table.rules, missed, 0, 0)
        assert len({question.situation for question in asked}) == errors_due(table.rules, missed, 0)


@pytest.mark.parametrize("name", SYSTEMS)
def test_the_counting_drills_go_by_the_players_system(name):
    system = SYSTEMS[name]
    counter = counter_at(STRIP, system)
    (deck,) = make_questions("deck", STRIP, {}, 1, 0, counter)
    assert [float(each) for each in right_answers(deck)] == [sum(map(system.tag, sum(deck.flashes, ())))]
    running = system.start(STRIP)
    for question in make_questions("full table", STRIP, {}, 1, 0, counter):
        table = question.deal[-1]
        cards = [*table.dealer, *(card for box in table.boxes for hand in box.hands for card in hand.cards)]
        running += sum(map(system.tag, cards))
        assert (len(table.boxes), [float(each) for each in right_answers(question)]) == (6, [running])
    for drill in ("true count", "indices"):
        assert all(len(right_answers(each)) == 1 for each in make_questions(drill, STRIP, {}, 1, 0, counter))


def test_a_missed_index_comes_back_with_a_count_on_either_side_of_it():
    missed, answers = {"index:hard:12:4": Lapse(0.01, 0, 0)}, set()
    assert errors_due(STRIP, missed, 0, counter_at(STRIP)) == 1
    for seed in range(8):
        for question in make_questions("blackjack mistakes", STRIP, missed, seed, 0, counter_at(STRIP)):
            count = int(question.prompt.split()[2].rstrip("."))
            assert right_answers(question) == ["stand" if count >= 0 else "hit"]
            answers.update(right_answers(question))
    assert answers == {"hit", "stand"}


def test_early_surrender_is_drilled_at_its_offer():
    rules = STRIP.changed({"early_surrender": "any"})
    hands = reference("counting")["new_rules"]["early_surrender_hands_6d_s17"]["A"].split()
    questions = [each for seed in range(3) for each in make_questions("surrender", rules, {}, seed, 0)]
    against_aces = [each for each in questions if each.rows[0].cards[0].rank == 14]
    assert against_aces
    for question in against_aces:
        held = "".join(
            sorted("T" if 10 <= card.rank < 14 else str(card)[0] for card in question.rows[1].cards)
        )
        assert question.choices == ("surrender", "decline")
        assert ("surrender" if held in hands else "decline") in right_answers(question)
