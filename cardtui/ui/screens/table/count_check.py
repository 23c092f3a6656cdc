"""Asks for the running count between rounds, now and then."""

from time import monotonic

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.storage.settings import Settings
from cardtui.strategy.hilo import count_text, running_count
from cardtui.ui.widgets.number_entry import NumberEntry

EVERY_ROUNDS = 4
QUESTION = "What is the running count, with these cards? Type it, or deal to skip."


class CountCheck:
    def __init__(self) -> None:
        self.entry: NumberEntry | None = None
        """Set while the question is open."""
        self._rounds = 0
        self._count, self._asked_at = 0, 0.0

    def moved(self, view: BlackjackView, settings: Settings) -> None:
        self.entry = None
        if (
            view.settlement
            and settings.count_checks
            and not (settings.show_count or view.rules.shuffles_every_round)
        ):
            self._rounds += 1
            if self._rounds % EVERY_ROUNDS == 0:
                self.entry, self._count, self._asked_at = (
                    NumberEntry(),
                    running_count(view.unseen),
                    monotonic(),
                )

    def answer(self) -> tuple[bool, float, str]:
        """Close the question. Returns whether it was right, the seconds taken, and what to say."""
        assert self.entry
        given, self.entry = self.entry.value, None
        right = given == self._count
        said = "Right" if right else f"Not {count_text(given)}"
        return right, monotonic() - self._asked_at, f"{said}: the running count is {count_text(self._count)}."
