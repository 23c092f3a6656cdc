"""The player's bests, their badges, and the card backs that those unlock."""

from dataclasses import replace
from datetime import date
from typing import ClassVar

from textual import on, work
from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import HorizontalGroup, VerticalGroup
from textual.content import Content
from textual.widgets import Label, Static

from cardtui.awards.badges import BADGES, BADGES_FOR_BACK, RARE_HANDS, SKILL, Badge
from cardtui.engine.cards import Cards
from cardtui.engine.errors import BadInput
from cardtui.engine.money import dollars, signed
from cardtui.engine.poker.ranking import strength
from cardtui.tour.standing import ROOMS, Reached, daily_standing, tour_standing
from cardtui.ui.art.backs import BACKS
from cardtui.ui.art.cards import CardArt, CardPlace
from cardtui.ui.page import Page
from cardtui.ui.styles.look import Look
from cardtui.ui.widgets.piece import Clickable, Piece

_NONE_YET = "none yet"
_BADGE_WIDTH = 14


class BackChoice(VerticalGroup):
    look: Look | None = None
    """The app's, with this back."""

    def __init__(self, back: str) -> None:
        self.back = back
        self.card = Piece()
        self.caption = Label()
        super().__init__(self.card, self.caption)


class RecordsScreen(Page):
    TITLE = "Records"
    HELP_TOPIC = "tour"
    CSS_PATH = "records.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [
        Binding("left", "step_back(-1)"),
        Binding("right", "step_back(1)", "Card back", key_display="←→"),
    ]

    def compose_body(self) -> ComposeResult:
        with VerticalGroup(id="sheet"):
            with HorizontalGroup(id="bests"):
                yield from (Static(classes="best") for _ in self._bests())
            with HorizontalGroup(id="badges"):
                yield Static(id="skill")
                yield Static(id="rare")
            yield HorizontalGroup(*map(BackChoice, BADGES_FOR_BACK), id="backs")

    def on_mount(self) -> None:
        self.app.trophies.count_challenges()
        self.watch(self.app, "look", self._show)
        self._catch_up()

    @on(Piece.Pressed)
    async def pick_back(self, event: Piece.Pressed) -> None:
        await self.run_action(event.action)

    def action_use_back(self, back: str) -> None:
        if back not in self.app.trophies.backs:
            missing = BADGES_FOR_BACK[back] - len(self.app.trophies.book.badges)
            badges = "one more badge" if missing == 1 else f"{missing} more badges"
            raise BadInput(f"Win {badges} to unlock {BACKS[back].title}.")
        self.app.change_settings(card_back=back)

    def action_step_back(self, step: int) -> None:
        backs, worn = self.app.trophies.backs, self.app.settings.card_back
        if len(backs) == 1:
            raise BadInput("Your first badge unlocks another card back.")
        self.action_use_back(backs[(backs.index(worn) + step) % len(backs) if worn in backs else 0])

    @work
    async def _catch_up(self) -> None:
        await self.app.trophies.count_rounds()
        self._show()

    def _show(self) -> None:
        self.status = f"{len(self.app.trophies.book.badges)} of {len(BADGES)} badges"
        for tile, (name, value) in zip(
            self.query(".best").results(Static), self._bests().items(), strict=True
        ):
            style = "$faint" if value == _NONE_YET else "bold $accent"
            tile.update(Content.assemble((name, "$dim"), "\n", (value, style)))
        self.query_one("#skill", Static).update(self._badge_list("Skill", SKILL))
        self.query_one("#rare", Static).update(self._badge_list("Rare hands", RARE_HANDS))
        for choice in self.query(BackChoice):
            self._show_back(choice)

    def _bests(self) -> dict[str, str]:
        save, (records, _, best_daily) = self.app.save, self.app.trophies.book.showing
        streak = daily_standing(save.database, date.today()).best_streak
        hand = records.best_poker_hand
        return {
            "Peak bank": dollars(max(records.peak_bank, save.bank())),
            "Biggest win": signed(records.biggest_win) if records.biggest_win else _NONE_YET,
            "Best poker hand": _poker_hand(hand) if hand else _NONE_YET,
            "Right moves in a row": f"{records.longest_streak:,} (now {records.streak:,})",
            "Best Tour": _tour(tour_standing(save.database).best),
            "Best daily shoe": f"{best_daily} of 20 (streak {streak})" if best_daily else _NONE_YET,
        }

    def _badge_list(self, heading: str, badges: tuple[Badge, ...]) -> Content:
        return Content("\n").join([Content.styled(heading.upper(), "bold $dim"), *map(self._badge, badges)])

    def _badge(self, badge: Badge) -> Content:
        book = self.app.trophies.book
        if badge.id in book.badges:
            return Content.assemble((f"★ {badge.title:{_BADGE_WIDTH}}", "bold $accent"), badge.task)
        so_far = badge.measure(book.showing)
        progress = f" ({so_far})" if so_far and self.has_class("-wide") else ""
        return Content.styled(f"· {badge.title:{_BADGE_WIDTH}}{badge.task}{progress}", "$dim")

    def _show_back(self, choice: BackChoice) -> None:
        back, needed = choice.back, BADGES_FOR_BACK[choice.back]
        unlocked = back in self.app.trophies.backs
        choice.look = replace(self.app.look, card_back=back)
        choice.card.show(CardArt(None) if unlocked else CardPlace(), Clickable(f"use_back({back!r})", ""))
        choice.card.refresh()
        price = "1 badge" if needed == 1 else f"{needed} badges"
        choice.caption.update(BACKS[back].title if unlocked else price)
        choice.set_class(back == self.app.settings.card_back, "-worn")
        choice.set_class(not unlocked, "-locked")


def _poker_hand(cards: Cards) -> str:
    hand = strength(cards)
    return f"{hand.category.label} {hand.ranks_text}"


def _tour(best: Reached | None) -> str:
    if best is None:
        return _NONE_YET
    if best.won:
        return f"Won level {best.level}, {dollars(best.chips)}"
    return f"{best.rooms} of {ROOMS} rooms, level {best.level}"
