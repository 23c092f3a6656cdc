"""The Tour's front page: what it is, and the level to play."""

import secrets
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Center, Horizontal
from textual.content import Content
from textual.widgets import OptionList, Static
from textual.widgets.option_list import Option

from cardtui.engine.money import dollars
from cardtui.tour.book import TourBook
from cardtui.tour.prices import price_offers
from cardtui.tour.rooms import LEVELS, STOPS
from cardtui.tour.run import Run
from cardtui.tour.standing import tour_standing
from cardtui.ui.screens.tour.choosing import TourPage
from cardtui.ui.screens.tour.drawing import Headline
from cardtui.ui.screens.tour.journey import Journey
from cardtui.ui.screens.tour.scenes import scene
from cardtui.ui.screens.tour.words import counted
from cardtui.ui.widgets.button import ActionButton, ButtonRow
from cardtui.ui.widgets.piece import Piece

_SEEDS = 1_000_000
_POSTCARDS = ("ferry", "neon", "penthouse")


class StartScreen(TourPage):
    AUTO_FOCUS = "OptionList"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("enter,space", "start", priority=True),
        Binding("r", "last_recap", "Last run"),
    ]

    def __init__(self, book: TourBook, seed: int | None) -> None:
        super().__init__()
        self._book = book
        self._seed = secrets.randbelow(_SEEDS) if seed is None else seed
        self._standing = tour_standing(self.app.save.database)
        self.sub_title = "" if seed is None else f"Seed {seed}"
        if self._standing.runs:
            self.status = f"{counted(self._standing.wins, 'win')} in {counted(self._standing.runs, 'run')}"

    def compose_body(self) -> ComposeResult:
        yield Piece(Headline("The Tour"), classes="headline")
        with Horizontal(id="postcards"):
            yield from (Piece(scene(room), id=room) for room in _POSTCARDS)
        yield Static(
            f"Turn {dollars(STOPS[0].stake)} into {dollars(STOPS[-1].target)} across six rooms. "
            "Reach each room's goal before its rounds run out, and collect perks that bend the rules your "
            "way. The chips are the Tour's own, and you can leave and come back at any time.",
            id="pitch",
        )
        yield Center(OptionList(*map(self._level_option, LEVELS)))
        yield ButtonRow(
            ActionButton("Set out", "screen.start", key="enter", variant="primary", classes="big")
        )

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = self._book.open_level - 1
        if self._book.has_outdated_run:
            self.notice = "Your unfinished run began under other rules of the Tour, and cannot go on."
        self.warm_up()

    @work
    async def warm_up(self) -> None:
        """Load the odds while the player reads, so that the first offers are priced at once."""
        await self.app.background.run(price_offers, (), Run.new(self._seed).offers)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "last_recap" or bool(self._standing.runs)

    def action_start(self) -> None:
        level = 1 + (self.query_one(OptionList).highlighted or 0)
        journey = Journey(self._book, Run.new(self._seed, level))
        journey.become(journey.run)
        journey.show(self)

    def action_last_recap(self) -> None:
        if run := self._book.last_finished():
            Journey(self._book, run).show(self)
        else:
            self.notice = "That run was played under other rules of the Tour."

    def _level_option(self, number: int) -> Option:
        level, locked = LEVELS[number], number > self._book.open_level
        about = f"Win level {number - 1} to open it." if locked else level.hardship
        won = "✓" if number <= self._standing.level_won else " "
        prompt = Content.assemble(
            (f"{won} Level {number}  {level.name:<13}", "" if locked else "bold"), about
        )
        return Option(prompt, disabled=locked)
