"""The plot widget, on a page of its own."""

import pytest

from cardtui.ui.page import Page
from cardtui.ui.widgets.plot import Plot
from cardtui.ui.widgets.plot_graph import Bars, Graph, Line, short, short_dollars, short_percent
from tests.ui.support import showing

GRAPH = Graph(
    (
        Bars((1, 2, 3), (10, 30, 20), "good", "won"),
        Bars((4,), (-20,), "bad", "lost"),
        Line((0, 2, 5), (-10, 40, 0), name="[b]bank"),
    ),
    title="By round:",
    y_label=short_dollars,
)


class PlotPage(Page):
    def compose_body(self):
        yield Plot(GRAPH)


async def test_a_plot_draws_its_series_and_follows_a_change(snapshot):
    async with showing() as player:
        player.app.push_screen(PlotPage())
        await player.until(lambda: "-$20" in player.text)
        await player.settle()
        assert player.text == snapshot
        player.screen.query_one(Plot).show(Graph((Line((7,), (5000,)),)))
        await player.until(lambda: "5k" in player.text)
        assert "By round" not in player.text


async def test_a_page_may_be_left_at_any_moment_while_its_plot_loads():
    async with showing() as player:
        lobby = player.screen
        for turns in range(12):
            await player.app.push_screen(PlotPage())
            for _ in range(turns // 4):
                await player.pause()
            await player.app.pop_screen()
        await player.settle()
        assert player.screen is lobby


@pytest.mark.parametrize(
    ("label", "number", "text"),
    [
        (short, 1.5e6, "1.5M"),
        (short, 1e-17, "0"),
        (short_dollars, -2500, "-$2.5k"),
        (short_percent, 0.07, "7%"),
    ],
)
def test_tick_labels_are_short(label, number, text):
    assert label(number) == text
