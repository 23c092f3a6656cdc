import pytest

from cardtui.storage.settings import load_settings
from cardtui.storage.tables import load_table
from cardtui.strategy.counting import HILO
from cardtui.workbench import own_counter, own_ramp, surveys
from tests.ui.support import showing

STRIP = load_table("blackjack", "strip")


@pytest.fixture(autouse=True)
def short_surveys(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(surveys, "MOST_ROUNDS", 2 * 10**6)


def bench(page, table=STRIP, **options):
    return showing("workbench", table=table, page=page, **options)


async def test_the_systems_stand_side_by_side(snapshot):
    async with bench("systems") as player:
        await player.settle()
        assert player.text == snapshot


async def test_the_indices_are_listed_by_gain(snapshot):
    async with bench("indices") as player:
        await player.settle()
        assert player.text == snapshot


async def test_a_chosen_system_is_kept_and_has_its_own_indices(tmp_path):
    async with bench("systems", path=tmp_path / "save.db") as player:
        await player.click("KO", times=2)
        await player.press("tab")
        await player.settle()
        assert "KO, by the running count" in player.text
        assert "22 generated indices" in player.text
    assert load_settings().system == "ko"


async def test_a_file_of_tags_joins_the_systems(tmp_path):
    (tmp_path / "m.toml").write_text('name = "[b]Mine"\ntags = {5 = 4, T = -1}')
    async with bench("systems") as player:
        await player.press("o", *"m.toml", "enter")
        await player.settle()
        assert "✓ [b]Mine" in player.text


async def test_indices_are_edited_chosen_exported_and_reset(tmp_path):
    async with bench("indices") as player:
        await player.settle()
        await player.burst("+", "+", "-", "down", "space", "f")
        await player.settle()
        own = own_counter(STRIP.rules).indices
        assert (own.insurance, len(own)) == (4, 20)
        await player.press("e", *"out", "enter")
        await player.settle()
        assert "insurance,A,4" in (tmp_path / "out").read_text()
        await player.press("r", "y")
        await player.settle()
        assert "22 published indices" in player.text
        await player.press("i", *"out", "enter")
        await player.settle()
        assert "20 indices of your own" in player.text


async def test_more_indices_go_past_a_published_list_that_the_table_shortens():
    async with bench("indices", load_table("blackjack", "downtown")) as player:
        await player.settle()
        sizes = []
        for key in "mff":
            await player.press(key)
            await player.settle()
            sizes.append(player.words.split("In use: ")[1][:2])
        assert sizes == ["23", "18", "17"]


async def test_new_stakes_are_priced_without_simulating_and_taken_to_the_table(monkeypatch):
    async with bench("bets") as player:
        await player.settle()
        monkeypatch.setattr(surveys, "_simulate", None)
        await player.press("down", "down", *"$15 2:$60", "enter")
        assert "up to +1 $15" in player.words
        await player.click("Take to table")
        await player.settle()
        assert "WORKBENCH" not in player.text
    assert str(own_ramp(STRIP.rules, HILO)) == "15 2:60 chips"


async def test_a_bad_field_is_explained_and_nothing_is_taken():
    async with bench("bets") as player:
        await player.settle()
        await player.press(*"lots", "enter", "ctrl+t")
        assert "'lots' is not a whole number" in player.words
        assert "SCORE" not in player.text
    assert own_ramp(STRIP.rules, HILO) is None


async def test_the_form_is_remembered_and_every_view_opens():
    async with bench("bets") as player:
        await player.press(*"25k", "enter", "tab", "shift+tab")
        await player.settle()
        assert "25k" in player.text
        for title in ("Your edge by", "Rounds by", "Risk of ruin by", "Net by hour", "Variance", "Bet by"):
            await player.press("ctrl+n")
            assert title in player.text


async def test_a_table_with_no_count_says_so():
    async with bench("bets", load_table("blackjack", "gta")) as player:
        assert "shuffled every" in player.words
