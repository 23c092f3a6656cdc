"""What the table has worked out in the background: advice, edges, the counter and the others' chart."""

import asyncio
from dataclasses import replace

from textual import work

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.wagers import Policy, Wagers
from cardtui.strategy.counting import Counter, Indices
from cardtui.training.advice import advise
from cardtui.training.prices import next_edge, spot_edges, table_chart
from cardtui.ui.screens.table.commentary import wants_tip
from cardtui.ui.screens.table.counting import counted_view
from cardtui.ui.screens.table.games import others_at
from cardtui.ui.screens.table.host import Host
from cardtui.ui.screens.table.stage import Stage
from cardtui.ui.sitting import AFTER_PAINT_S


class Research(Stage):
    def __init__(self, host: Host) -> None:
        super().__init__(host)
        rules = host.table.rules
        self.crowded = others_at(rules) > 0
        self.others: Policy | None = host.snapshot.wagers.others if host.snapshot.rules == rules else None
        self.others_ready = asyncio.Event()

    @work(exclusive=True, group="table")
    async def study_table(self) -> None:
        """It is done again after another page, which may have changed the options or the ramp."""
        rules, run = self.host.table.rules, self.app.background.run
        if isinstance(rules, BlackjackRules) and self.crowded and not self.others:
            self.others = await run(table_chart, rules)
            self.others_ready.set()
        if not self.host.ordinary:
            return
        try:
            if isinstance(rules, BlackjackRules):
                await self._find_counter(rules)
        finally:
            self.think()
        if rules not in self.state.edges:
            edges = await run(spot_edges, rules)
            self.change(edges={rules: edges})

    async def _find_counter(self, rules: BlackjackRules) -> None:
        from cardtui import workbench  # after the first frame

        settings = self.state.settings
        system = workbench.own_system(settings)
        counter = Counter(system, Indices(), workbench.own_ramp(rules, system))
        if not self.state.counter or self.state.counter.system != system or settings.grading != "count":
            self.change(counter=counter)
        if settings.grading == "count":
            counter = await self.app.background.run(workbench.own_counter, rules, settings)
            self.change(counter=counter, coaching=replace(self.state.coaching, answers={}))

    @work(exclusive=True, group="totals")
    async def await_grades(self) -> None:
        await self.app.sitting.catch_up(self.state.settings)
        if not self.state.moving:
            self.change(totals=self.app.sitting.totals)

    def think(self) -> None:
        """Start working out whatever is now missing."""
        if self.state.coach != "off" or wants_tip(self.state):
            self._advise()
        if self.state.settings.show_count and not self.state.view.in_round and counted_view(self.state):
            self._price_shoe()

    @work(exclusive=True, group="coach")
    async def _advise(self) -> None:
        await asyncio.sleep(AFTER_PAINT_S)
        state = self.state
        counter = state.counter if state.ordinary and state.settings.grading == "count" else None
        moments = [at for at, _ in state.coaching.decisions] if state.ordinary else []
        for at in (*moments, state.now):
            if at.view.legal and at not in self.state.coaching.answers:
                advice = await self.app.background.run(advise, at.view, counter)
                self.change(coaching=self.state.coaching.answered(at, advice))

    @work(exclusive=True, group="shoe")
    async def _price_shoe(self) -> None:
        await asyncio.sleep(AFTER_PAINT_S)
        view, basis = self.state.view, self.state.settings.grading
        if isinstance(view, BlackjackView):
            edge = await self.app.background.run(next_edge, view.rules, view.next_shoe, basis)
            self.change(next_edge=(view.next_shoe, edge))

    @work(exclusive=True, group="bet")
    async def grade_bet(self, opening: BlackjackView, wagers: Wagers) -> None:
        """`opening` is the cleared table, before the first card."""
        from cardtui.training.bets import grade_bet

        await asyncio.sleep(AFTER_PAINT_S)
        if counter := self.state.counter:
            bank = opening.bank + opening.staked
            bet = await self.app.background.run(
                grade_bet, opening.rules, opening.discarded, wagers, bank, counter
            )
            self.change(coaching=replace(self.state.coaching, bet=bet))
