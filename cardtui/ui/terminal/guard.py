"""Keeps a held key or a double click from placing bets. Terminals send no key-up, so it goes by timing."""

FIRST_REPEAT_S = 0.75
"""A held key starts to repeat after up to 0.7 s."""
LATER_REPEAT_S = 0.4
DOUBLE_CLICK_S = 0.5


class RepeatGuard:
    def __init__(self) -> None:
        self._key = ""
        self._key_until = 0.0
        self._held = False
        self._clicked = ""
        self._clicked_at = (0, 0)
        self._click_until = 0.0

    def key_repeats(self, key: str, now: float) -> bool:
        """Note a key press, and say whether it may only be the key being held."""
        self._held = key == self._key and now < self._key_until
        self._key, self._key_until = key, now + (LATER_REPEAT_S if self._held else FIRST_REPEAT_S)
        if not self._held:
            self._click_until = 0
        return self._held

    def click_slips(self, action: str, at: tuple[int, int], now: float, *, once: bool = False) -> bool:
        """Note a click that asks for `action`, and say whether it is the tail of a double click to ignore.

        Quick clicks on one harmless button all count. They do not on one that must act only `once`, such as
        a bet, nor on whatever has replaced the button.
        """
        across, down = (abs(new - old) for new, old in zip(at, self._clicked_at, strict=True))
        # The hand may drift between the clicks, but the next row of a list is a choice of its own.
        most_across, most_down = (2, 1) if once else (1, 0)
        near = across <= most_across and down <= most_down
        slip = near and now < self._click_until and (once or action != self._clicked)
        if not slip:
            self._clicked = action
        if not slip or once:
            self._clicked_at, self._click_until = at, now + DOUBLE_CLICK_S
        if not self._held:  # a key that is seen to repeat goes on doing so through a click
            self._key = ""
        return slip
