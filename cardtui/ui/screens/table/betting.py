"""The actions that arrange the next round: bets, boxes, the seat, and numbers that are typed."""

from collections.abc import Callable
from time import monotonic

from textual.widgets import Input

from cardtui.engine.errors import BadInput, IllegalMove
from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Spot
from cardtui.engine.rules import HIGHEST_BET
from cardtui.strategy.counting import count_text
from cardtui.ui.screens.table.commentary import presets
from cardtui.ui.screens.table.counting import counted_view, ramp_bet, ramp_steps
from cardtui.ui.screens.table.draft import Draft, Place
from cardtui.ui.screens.table.games import others_at
from cardtui.ui.screens.table.playing import Playing
from cardtui.ui.screens.table.state import Entry, TableState

_EDITS: dict[str, Callable[[Draft], Draft]] = {
    "clear": lambda draft: draft.set(0),
    "halve": lambda draft: draft.set((draft.chips + 1) // 2),
    "double": lambda draft: draft.set(max(2 * draft.chips, 1)),
    "maximum": lambda draft: draft.set(HIGHEST_BET),
}


class Betting(Playing):
    def watch_state(self, old: TableState, new: TableState) -> None:
        super().watch_state(old, new)
        if new.entry is not old.entry:
            self.bar.bets.number.value = ""
            self.set_focus(self.bar.bets.number if new.entry else None, scroll_visible=False)

    def action_bet(self, edit: str) -> None:
        self._draft(_EDITS[edit](self.state.draft))

    def action_preset(self, number: int) -> None:
        if number <= len(bets := presets(self.state)):
            self._draft(self.state.draft.set(bets[number - 1]))

    def action_step(self, direction: int) -> None:
        if self.state.entry is Entry.COUNT and self.state.counter:
            halves = any(tag % 1 for tag in self.state.counter.system.tags)
            self.bar.bets.number.step(direction / 2 if halves else direction)
        elif self.state.entry:
            self.bar.bets.number.step(direction * self.state.draft.presets[0])
        elif steps := ramp_steps(self.state):
            chips = self.state.draft.chips
            beyond = [bet for bet in steps[::direction] if (bet - chips) * direction > 0]
            self._draft(self.state.draft.set(beyond[0] if beyond else chips))
        else:
            self._draft(self.state.draft.stepped(direction))

    def action_chip(self, value: int) -> None:
        self._raise(self.state.draft, self.state.draft.with_chip(value))

    def action_chip_back(self, value: int) -> None:
        self._draft(self.state.draft.without_chip(value))

    def action_next_spot(self, step: int) -> None:
        self._draft(self.state.draft.next_place(step))

    def action_spot(self, box: int, spot: str) -> None:
        """A click picks a spot, and raises one that is empty or already picked."""
        if self.interrupted:
            return  # it only hurried the chips
        draft = self.state.draft
        picked = draft.at(Place(box, Spot(spot)))
        if picked.place == draft.place or not picked.chips:
            self._raise(picked, picked.raised_to(picked.stepped(1)))
        else:
            self._draft(picked)

    def action_spot_back(self, box: int, spot: str) -> None:
        self._draft(self.state.draft.at(Place(box, Spot(spot))).without_chip())

    def action_boxes(self) -> None:
        draft = self.state.draft
        if not self.state.ordinary or draft.rules.most_boxes == 1:
            raise IllegalMove("This table has room for one box of yours.")
        self._draft(draft.with_boxes(len(draft.boxes) % draft.rules.most_boxes + 1))

    def action_seat(self, seat: int) -> None:
        if self.state.can_bet and not self.stray_click:
            self._draft(self.state.draft)
            self.app.change_settings(seat=seat)

    def action_shift_seat(self, step: int) -> None:
        if others := others_at(self.state.draft.rules):
            last = others + 1
            self.action_seat(max(1, min(min(self.state.settings.seat, last) + step, last)))

    def action_ramp(self) -> None:
        if (chips := ramp_bet(self.state)) is None:
            return
        draft = self.state.draft
        for box in reversed(range(len(draft.boxes))):
            draft = draft.at(Place(box)).set(chips or draft.rules.min_bet)
        self._draft(draft)
        if not chips:
            self.notice = "Your ramp sits this round out" + (
                ": press W." if self.crowded else ", but you are alone."
            )

    def action_amount(self) -> None:
        if self.state.can_bet and not self.stray_click:
            self.change(entry=Entry.AMOUNT, drafting=True)

    async def on_input_submitted(self, _: Input.Submitted) -> None:
        await self.action_enter()

    async def action_enter(self) -> None:
        number = self.bar.bets.number.number
        if self.state.entry is Entry.AMOUNT:
            self._bet_amount(number)
        elif self.state.entry is Entry.COUNT and self.bar.bets.number.value:
            self._answer_check(number)
        else:
            await self.action_deal()  # until something is entered, Enter deals as it always does

    async def action_deal(self) -> None:
        if self.state.entry is Entry.AMOUNT:
            self._bet_amount(self.bar.bets.number.number)
        else:
            await super().action_deal()

    def _bet_amount(self, chips: float | None) -> None:
        if chips is not None and (chips < 0 or chips % 1):
            raise BadInput("Bets are in whole chips.")
        draft = self.state.draft if chips is None else self.state.draft.set(int(chips))
        self.change(draft=draft, entry=None)
        if chips is not None and draft.chips != chips:
            self.notice = f"{self._ceiling(draft)}, so the bet is {dollars(draft.chips * CHIP)}."

    def _answer_check(self, given: float | None) -> None:
        view, counter = counted_view(self.state), self.state.counter
        if given is None or not (view and counter):
            raise BadInput("Type the count as a number, such as 3 or -2.")
        count = counter.system.running(view.seen, view.rules)
        self.app.save.note_count_check(
            self.host.table, right=given == count, seconds=monotonic() - self.asked_at
        )
        self.change(entry=None)
        said = "Right" if given == count else f"Not {count_text(given)}"
        self.notice = f"{said}: the running count is {count_text(count)}."

    def _raise(self, before: Draft, raised: Draft) -> None:
        self._draft(raised)
        if raised.chips == before.chips and self.state.draft is raised:
            self.notice = f"{self._ceiling(raised)}."

    def _ceiling(self, draft: Draft) -> str:
        """What holds the chosen bet where it is."""
        spot = draft.place.spot
        if draft.chips in draft.rules.limits(spot):
            return f"{draft.rules.spot_name(spot)} takes {draft.rules.limits_text(spot)}"
        return "The bank covers no more"

    def _draft(self, draft: Draft) -> None:
        if self.state.can_bet and not self.stray_click:
            self.change(draft=draft, drafting=True, aside="", entry=None)
