"""The felt on its own, for pages that show a round without playing it."""

from cardtui.engine.moves import Spot
from cardtui.engine.snapshot import View
from cardtui.ui.screens.table.draft import Draft
from cardtui.ui.screens.table.felt.sight import Sight
from cardtui.ui.screens.table.games import GAMES
from cardtui.ui.widgets.board import Board


class FeltView(Board):
    """It needs 78 columns and 14 rows, or 16 rows with other players."""

    DEFAULT_CSS = "FeltView { width: 1fr; height: 1fr; background: $felt; }"

    _view: View | None = None

    def show_view(self, view: View | None) -> None:
        self._view = view
        if view is None or not self.size:
            self.place({})
            return
        game = GAMES[view.rules.game]
        sight = Sight(
            view=view,
            paid=view.settlement.results if view.settlement else game.paid_early(view),
            over=view.settlement is not None,
            draft=Draft(view.rules, view.bank, (Spot.MAIN,)),
            watching=True,
        )
        scene = game.scene(sight, self.size)
        self.place({key: placed._replace(click=None) for key, placed in scene.items()})

    def on_resize(self) -> None:
        self.show_view(self._view)
