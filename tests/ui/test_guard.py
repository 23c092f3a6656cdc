import pytest

from cardtui.ui.guard import RepeatGuard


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


def test_quick_clicks_on_hit_all_count_but_not_on_what_replaces_it():
    guard = RepeatGuard()
    slips = [guard.click_slips((5, 22), n * 0.15, name, wager=False) for n, name in enumerate("hhh1")]
    assert slips == [False, False, False, True]
