"""Keeps a held key or a double click from placing bets. Terminals send no key-up, so it goes by timing."""

FIRST_REPEAT_S = 0.75
"""A held key starts to repeat after up to 0.7 s."""
LATER_REPEAT_S = 0.4
DOUBLE_CLICK_S = 0.5


class RepeatGuard:
    def __init__(self) -> None:
        self._source: object = None
        self._until = 0.0
        self._clicked = ""

    def key_repeats(self, key: str, now: float) -> bool:
        """Note a key press, and say whether it may only be the key being held."""
        repeat = key == self._source and now < self._until
        self._source, self._until = key, now + (LATER_REPEAT_S if repeat else FIRST_REPEAT_S)
        return repeat

    def click_slips(self, at: tuple[int, int], now: float, name: str, *, wager: bool) -> bool:
        """Note a click on the command `name`, and say whether it is the tail of a double click to ignore.

        Quick clicks on one harmless button all count. One that bets, or lands on whatever has replaced the
        button, does not.
        """
        last = self._source
        near = isinstance(last, tuple) and abs(at[0] - last[0]) <= 1 and at[1] == last[1]
        slip = near and now < self._until and (wager or name != self._clicked)
        if not slip:
            self._clicked = name
        if not slip or wager:
            self._source, self._until = at, now + DOUBLE_CLICK_S
        return slip
