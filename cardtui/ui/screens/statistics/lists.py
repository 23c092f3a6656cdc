"""The tabs that are lists: habits, and bets and hands."""

from collections.abc import Iterable, Sequence

from rich.text import Text
from textual.app import ComposeResult
from textual.containers import VerticalScroll
from textual.content import Content
from textual.widgets import DataTable, OptionList, Static

from cardtui.engine.money import dollars, signed
from cardtui.review.words import counted, habit_sentence
from cardtui.storage.figures import Count, Habit
from cardtui.training.summary import poker_hands
from cardtui.ui.screens.statistics.pane import Nothing, Pane
from cardtui.ui.styles.look import look_of

_MOST_HABITS = 50
_BAR_CELLS = 30
_COST_WIDTH = 12
_NAME_WIDTH, _FIGURE_WIDTH = 18, 15


class Habits(Pane):
    TITLE = "Habits"

    def compose(self) -> ComposeResult:
        habits = self.statistics.habits[:_MOST_HABITS]
        if not habits:
            yield Nothing("No mistakes so far.")
            return
        heading = Content.assemble(
            ("Your costliest habits.", "bold $accent"), (' The drill "My mistakes" practises them.', "$dim")
        )
        yield Static(heading, classes="caption")
        entries = OptionList()
        for habit in habits:
            entries.add_option(self._entry(habit, habits[0].cost))
            if self.screen.has_class("-tall"):
                entries.add_option(None)  # a rule between entries
        yield entries

    def on_mount(self) -> None:
        for entries in self.query(OptionList):
            entries.focus()

    def _entry(self, habit: Habit, worst: float) -> Content:
        faced = self.statistics.faced.get(habit.situation, Count(habit.times)).times
        bar = "━" * max(1, round(_BAR_CELLS * habit.cost / worst)) if worst else ""
        return Content.assemble(
            f"{habit_sentence(habit)}\n",
            (dollars(habit.cost).ljust(_COST_WIDTH), "bold $bad"),
            (bar.ljust(_BAR_CELLS), "$bad"),
            (f"  {counted(habit.times, 'time')} in {faced:,}", "$dim"),
        )


class BetsAndHands(Pane):
    TITLE = "Bets and hands"

    def compose(self) -> ComposeResult:
        colours, statistics = look_of(self).colours, self.statistics
        bets = (
            (name, f"{rounds:,}", dollars(bet), Text(signed(net), colours.bad if net < 0 else colours.good))
            for name, (rounds, bet, net) in statistics.bets.items()
        )
        with VerticalScroll():
            yield self._table(("Bet", "Rounds", "Wagered", "Result"), bets)
            if statistics.poker_hands:
                hands = (
                    (name, f"{seen:,}", f"{expected:,.1f}", f"{chance:.2%}")
                    for name, seen, expected, chance in poker_hands(statistics.poker_hands)
                )
                yield self._table(("Poker hand", "Seen", "Expected", "Chance"), hands)

    def _table(self, headings: Sequence[str], rows: Iterable[Sequence[str | Text]]) -> DataTable[Text]:
        table = DataTable[Text](cursor_type="none", zebra_stripes=True)
        table.can_focus = False
        table.add_column(Text(headings[0], look_of(self).colours.accent), width=_NAME_WIDTH)
        for heading in headings[1:]:
            table.add_column(Text(heading, justify="right"), width=_FIGURE_WIDTH)
        for name, *figures in rows:
            table.add_row(Text.assemble(name), *(Text.assemble(each, justify="right") for each in figures))
        return table
