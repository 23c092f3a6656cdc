"""Teaches each game, and the rest of the app."""

import asyncio
import re
from pathlib import Path
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalScroll
from textual.widget import Widget
from textual.widgets import Label, Markdown, Tab, Tabs

from cardtui.engine.cards import Cards
from cardtui.engine.games import GAMES
from cardtui.engine.notation import parse_cards
from cardtui.ui.art.cards import MINI
from cardtui.ui.page import Page
from cardtui.ui.widgets.playing_card import PlayingCard

TOPICS = ("blackjack", "poker", "keys", "coach", "counting", "tour", "training")
_AFTER_PAINT_S = 0.05
_FOLDER = Path(__file__).parent.parent / "help"
_EXAMPLE = re.compile(r"^\{(.+?)\} (.+)$", re.MULTILINE)
"""A topic is Markdown, but for lines such as "{As Kh} A blackjack.", which show those cards."""


class Example(HorizontalGroup):
    def __init__(self, cards: Cards, caption: str) -> None:
        hand = HorizontalGroup(*(PlayingCard(card, MINI) for card in cards))
        super().__init__(hand, Label(caption, markup=False))


def read_topic(topic: str) -> tuple[str, str]:
    """Its first section, and the rest."""
    text = (_FOLDER / f"{topic}.md").read_text(encoding="utf-8")
    first, heading, rest = text.partition("\n## ")
    return first, heading + rest


def passages(text: str) -> list[Widget]:
    parts = _EXAMPLE.split(text)
    widgets: list[Widget] = [Markdown(parts[0])]
    for cards, caption, prose in zip(parts[1::3], parts[2::3], parts[3::3], strict=True):
        widgets.append(Example(parse_cards(cards, decks=2), caption))
        if prose.strip():
            widgets.append(Markdown(prose))
    return widgets


class HelpScreen(Page):
    TITLE = "Help"
    CSS_PATH = "help.tcss"
    AUTO_FOCUS = "#article"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("space", "next_page", "Next page"),
        Binding("tab,right", "turn(1)", "Next topic", priority=True),
        Binding("shift+tab,left", "turn(-1)", priority=True),
        Binding("g", "guide", "Guided hand"),
        Binding("question_mark,f1", "app.back"),
        *(Binding(str(key), f"show({topic!r})") for key, topic in enumerate(TOPICS, 1)),
    ]

    def __init__(self, topic: str = "keys") -> None:
        super().__init__()
        self._topic = topic
        tabs = (Tab(f"{key} {each.capitalize()}", id=each) for key, each in enumerate(TOPICS, 1))
        self._tabs = Tabs(*tabs, active=topic)
        self._tabs.can_focus = False
        opening, self._unshown = read_topic(topic)
        self._article = VerticalScroll(*passages(opening), id="article")

    def compose_body(self) -> ComposeResult:
        yield self._tabs
        yield self._article

    def on_mount(self) -> None:
        self._show_rest()

    @on(Tabs.TabActivated)
    async def show_topic(self) -> None:
        if self._tabs.active != self._topic:
            self._topic = self._tabs.active
            self.refresh_bindings()
            self._unshown = ""
            async with self._article.batch():
                await self._article.remove_children()
                await self._article.mount_all(passages("".join(read_topic(self._topic))))
            self._article.scroll_home(animate=False, immediate=True)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "guide" or self._topic in GAMES

    def action_show(self, topic: str) -> None:
        self._tabs.active = topic

    def action_turn(self, step: int) -> None:
        self.action_show(TOPICS[(TOPICS.index(self._tabs.active) + step) % len(TOPICS)])

    def action_next_page(self) -> None:
        self._article.scroll_relative(y=self._article.size.height - 2, animate=False)

    def action_guide(self) -> None:
        self.open("guide", game=self._topic)

    @work
    async def _show_rest(self) -> None:
        """A whole topic is some ninety widgets, which would make the page slow to open."""
        await asyncio.sleep(_AFTER_PAINT_S)
        if rest := self._unshown:
            self._unshown = ""
            await self._article.mount_all(passages(rest))
