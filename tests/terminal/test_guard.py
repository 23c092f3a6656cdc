import pytest

from cardtui.ui.terminal.guard import RepeatGuard


def presses(*events):
    guard = RepeatGuard()
    return [not guard.key_repeats(key, at) for key, at in events]


@pytest.mark.parametrize("delay", [0.2, 0.5, 0.7])
def test_a_held_key_is_one_press(delay):
    assert sum(presses(("space", 0), *(("space", delay + n / 30) for n in range(300)))) == 1


def test_a_key_counts_again_after_a_silence_or_another_key():
    assert presses(("space", 0), ("space", 0.8), ("s", 0.81), ("space", 0.82)) == [True] * 4


def test_steady_tapping_is_not_locked_out():
    assert presses(*(("space", n / 2) for n in range(5))) == [True, False, True, False, True]


def clicks(*events):
    guard = RepeatGuard()
    return [
        not guard.click_slips(action, at, n * 0.15, once=action == "deal")
        for n, (action, at) in enumerate(events)
    ]


def test_quick_clicks_on_hit_all_count_but_not_on_what_replaces_it():
    assert clicks(*[("hit", (5, 22))] * 3, ("$5", (5, 22))) == [True, True, True, False]


@pytest.mark.parametrize("at", [(5, 22), (7, 22), (4, 21), (5, 23)])
def test_a_double_click_counts_once_though_it_drifts(at):
    assert clicks(("deal", (5, 22)), ("deal", at)) == [True, False]


def test_quick_clicks_on_neighbouring_rows_both_count():
    assert clicks(("hit", (5, 10)), ("$5", (5, 11))) == [True, True]


@pytest.mark.parametrize(("times", "held"), [((0.1,), False), ((0.1, 0.6, 0.63), True)])
def test_a_click_does_not_free_a_key_that_is_seen_to_be_held(times, held):
    guard = RepeatGuard()
    for at in times:
        guard.key_repeats("space", at)
    guard.click_slips("stand", (5, 22), 0.65, once=True)
    assert guard.key_repeats("space", 0.66) == held
