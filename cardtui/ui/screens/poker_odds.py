"""A poker table's strategy, and each bet's pays, chances and edge."""

from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Static

from cardtui.engine.perks import NOT_IN_CASINOS
from cardtui.engine.poker.rules import PokerRules
from cardtui.engine.poker.settle import ANTE_BONUS
from cardtui.engine.table import Table
from cardtui.odds.sheets import PokerSheet, poker_sheet
from cardtui.storage.tables import listing
from cardtui.ui.page import Page
from cardtui.ui.widgets.hand import Hand
from cardtui.ui.widgets.pay_panel import PayPanel, edge_text, pay_rows

_EDGE_EXPLAINED = (
    "An edge is the share of a bet that it loses, or wins, on average. "
    "The Ante's counts the Play bet and the Ante Bonus too."
)


class PokerOddsScreen(Page):
    """Given the rules `before`, it says how the strategy has changed since."""

    TITLE = "Odds"
    HELP_TOPIC = "poker"
    CSS_PATH = "poker_odds.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [Binding("c", "app.back")]

    def __init__(self, table: Table, before: PokerRules | None = None) -> None:
        super().__init__()
        assert isinstance(table.rules, PokerRules)
        self.table, self._rules, self._before = table, table.rules, None if before == table.rules else before
        self.sub_title = listing(table).title

    def compose_body(self) -> ComposeResult:
        yield VerticalScroll(Static("Working out this table's odds…", id="waiting"))

    def on_mount(self) -> None:
        self._load()

    @work(exclusive=True, group="odds")
    async def _load(self) -> None:
        sheet = await self.app.background.run(poker_sheet, self._rules)
        before = await self.app.background.run(poker_sheet, self._before) if self._before else None
        self.status = edge_text(sheet.ante.edge)
        felt = self.query_one(VerticalScroll)
        async with felt.batch():
            await felt.remove_children()
            await felt.mount(*self._strategy(sheet, before), self._bets(sheet))

    def _strategy(self, sheet: PokerSheet, before: PokerSheet | None) -> list[Widget]:
        widgets: list[Widget] = [Static(Content(str(sheet.strategy)), id="strategy")]
        if before:
            same = before.strategy == sheet.strategy
            widgets.append(
                Static(
                    Content("That has not changed." if same else f"Before: {before.strategy}"), id="before"
                )
            )
        return [Hand(sheet.weakest), *widgets]

    def _bets(self, sheet: PokerSheet) -> Widget:
        rules, ante = self._rules, sheet.ante
        ends = {
            "You win": ante.win,
            "You break even": ante.push,
            "You lose": ante.lose,
            "You fold": ante.fold,
        }
        main: list[Widget] = [
            PayPanel(
                "Ante and Play",
                edge_text(ante.edge),
                [(end, "", f"{rate:.1%}") for end, rate in ends.items()],
            ),
            PayPanel(ANTE_BONUS, "counted in that edge", pay_rows(rules.ante_bonus_table, ante.frequencies)),
            Static(_EDGE_EXPLAINED, classes="note"),
        ]
        others: list[Widget] = [
            PayPanel(
                rules.spot_name(spot), edge_text(bet.edge), pay_rows(rules.side_bets[spot], bet.frequencies)
            )
            for spot, bet in sheet.sides.items()
        ]
        if rules.perks:
            lines = (
                Content.assemble((f"{perk.name}. ", "bold $chalk"), perk.text) for perk in rules.held_perks
            )
            perks = Static(Content("\n").join(lines), id="perks")
            perks.border_title, perks.border_subtitle = "PERKS", NOT_IN_CASINOS
            others.insert(0, perks)
        return Horizontal(*(Vertical(*column) for column in (main, others) if column), id="bets")
