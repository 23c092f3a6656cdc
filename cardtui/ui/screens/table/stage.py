"""The table's widgets, and how each new state reaches them."""

from dataclasses import replace
from typing import Any

from textual import events
from textual.app import ComposeResult
from textual.color import BLACK, Color
from textual.geometry import Size
from textual.reactive import var
from textual.widgets import Static

from cardtui.engine.money import CHIP
from cardtui.engine.moves import Spot
from cardtui.storage.settings import Settings
from cardtui.ui.page import Page
from cardtui.ui.screens.table.action_bar import ActionBar
from cardtui.ui.screens.table.beats import STEP_SECONDS
from cardtui.ui.screens.table.commentary import commentary_on
from cardtui.ui.screens.table.console import PANEL_CLASS, Console
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.screens.table.host import Host
from cardtui.ui.screens.table.panel import PANEL_FROM, CoachPanel
from cardtui.ui.screens.table.sights import scene_of
from cardtui.ui.screens.table.state import HostWords, TableState, at_rest
from cardtui.ui.styles.look import Look
from cardtui.ui.widgets.felt import Felt
from cardtui.ui.widgets.ground import Ground
from cardtui.ui.widgets.piece import Piece

_SHADE = 0.28


class Stage(Page, Ground):
    AUTO_FOCUS = ""

    state: var[TableState] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, host: Host) -> None:
        super().__init__()
        self.host, self.table = host, host.table
        self.title, self.sub_title = host.title or host.table.rules.title, host.sub_title or host.table.name
        self.set_reactive(Stage.state, _opening_state(host, self.app.settings))
        self.set_reactive(Stage.state, self.caught_up(self.state))
        self.felt, self.console, self.bar = Felt(), Console(), ActionBar(self.state)
        self._strip, self._panel = Static(id="strip"), CoachPanel()
        self._bank_from = self._bank_shown = self.state.shown.bank
        self._composed = False

    def compose_body(self) -> ComposeResult:
        self._fit(self.app.size)
        if self.state.words.strip is not None:
            yield self._strip
        yield from (self.felt, self.console, self.bar, self._panel)

    def on_mount(self) -> None:
        self._composed = True
        self.notice = self.host.greeting
        self.watch(self.app, "look", self._colour_felt)
        self.watch(self.felt, "progress", self._count_bank, init=False)
        self._show(self.state)

    def change(self, **changes: Any) -> None:
        self.state = replace(self.state, **changes)

    def caught_up(self, state: TableState) -> TableState:
        """The state with what may be read only once the felt has shown everything."""
        host = self.host
        words = HostWords(host.strip(), host.callout(), host.next_label())
        return replace(state, words=words, totals=self.app.sitting.totals)

    def watch_state(self, old: TableState, new: TableState) -> None:
        if new.shown is not old.shown:
            self._bank_from = self._bank_shown
        if self._composed:
            with self.app.batch_update():
                self._show(new, old)

    def watch_notice(self, notice: str) -> None:
        self.console.notice = notice

    def on_felt_resized(self) -> None:
        self._show_felt(self.state)

    def on_resize(self, event: events.Resize) -> None:
        self._fit(event.size)
        if self._composed:
            self._show(self.state)
            self.console.refresh()

    def on_piece_pointed(self) -> None:
        self._show_hint()

    def _fit(self, size: Size) -> None:
        roomy = size.width >= PANEL_FROM.width and size.height >= PANEL_FROM.height
        self.set_class(roomy and self.host.ordinary, PANEL_CLASS, update=self._composed)

    def _show(self, state: TableState, old: TableState | None = None) -> None:
        commentary = commentary_on(state)
        self._show_felt(state)
        self.console.commentary = commentary
        self.bar.show(state, commentary)
        if self.has_class(PANEL_CLASS) and not state.dealing:
            self.call_after_refresh(self._panel.show, commentary, state.totals)  # the felt comes first
        if state.words.strip is not None and (old is None or old.words is not state.words):
            self._strip.update(state.words.strip, layout=False)
        self._count_bank(self.felt.progress)
        self._show_hint()

    def _show_felt(self, state: TableState) -> None:
        scene = scene_of(state, self.felt.size) if self.felt.size else {}
        seconds = state.shown.length * STEP_SECONDS[state.settings.animation]
        self.felt.show(scene, state.shown if state.moving else None, seconds)

    def _show_hint(self) -> None:
        under = self.app.mouse_over
        self.console.hint = under.click.hint if isinstance(under, Piece) and under.click else ""

    def _count_bank(self, progress: float) -> None:
        """Winnings are counted in, a whole chip at a time. A bet leaves the bank at once."""
        bank = self.state.shown.bank
        still_to_come = max(0, bank - self._bank_from) * (1 - progress)
        self._bank_shown = bank - round(still_to_come / CHIP) * CHIP
        status = self.host.status(self._bank_shown)
        if status != self.status:
            self.status = status

    def _colour_felt(self, look: Look) -> None:
        colours = look.colours
        if self.host.felt and colours.felt.startswith("#") and self.app.current_theme.dark:
            shade = Color.parse(self.host.felt).blend(BLACK, _SHADE).hex
            words = Color.parse(self.host.felt).blend(Color.parse(colours.chalk), 0.6).hex
            self.felt.look = replace(
                look, colours=replace(colours, felt=self.host.felt, shade=shade, print=words)
            )
            self.felt.styles.background = self.host.felt
        else:
            self.felt.look = self.felt.styles.background = None


def _opening_state(host: Host, settings: Settings) -> TableState:
    rules, snapshot = host.table.rules, host.snapshot
    given = host.fixed_bets or host.opening_bets
    spots = rules.spots if host.ordinary else (Spot.MAIN,)
    draft = Draft.opening(
        rules, snapshot.bank + snapshot.staked, spots, (given,) if given else snapshot.wagers.boxes
    )
    return TableState(
        beats=(at_rest(snapshot),),
        draft=replace(draft, boxes=(host.fixed_bets,)) if host.fixed_bets else draft,
        settings=settings,
        ordinary=host.ordinary,
        fixed_bets=host.fixed_bets is not None,
    )
