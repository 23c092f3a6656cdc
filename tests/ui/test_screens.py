"""Every screen as it is drawn. After a change that is meant, run pytest --snapshot-update."""

import pytest

from tests.ui.support import playing

SPLIT = "8s 7h 8h Tc 3d Th"
FLUSH = "Kh 9h 4h As 7d 4c"
SCREENS = {
    "lobby": (None, "", ()),
    "options": (None, "", ("o",)),
    "help": (None, "", ("?",)),
    "drills": (None, "", ("d",)),
    "statistics": (None, "", ("s",)),
    "log": (None, "", ("l",)),
    "editor": (None, "", ("e",)),
    "betting": ("blackjack", "", ()),
    "split": ("blackjack", SPLIT, ("space", "p")),
    "chart": ("blackjack", "", ("c",)),
    "poker": ("poker", FLUSH, ("space",)),
    "showdown": ("poker", FLUSH, ("space", "p")),
}


@pytest.mark.parametrize("size", [(80, 24), (120, 40)], ids=["80x24", "120x40"])
@pytest.mark.parametrize("name", SCREENS)
async def test_the_screen_is_drawn_as_before(name, size, snapshot):
    game, cards, keys = SCREENS[name]
    async with playing(game, cards, size=size) as player:
        await player.press(*keys)
        await player.settle()
        assert player.text == snapshot
