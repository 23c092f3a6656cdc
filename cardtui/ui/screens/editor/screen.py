"""Makes a table of the player's own, pricing each change."""

from collections.abc import Callable, Iterable, Sequence

from textual.geometry import Size
from textual.widget import Widget

from cardtui.engine.blackjack.rules import BlackjackRules
from cardtui.engine.errors import quoted
from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Spot
from cardtui.engine.rules import Rules
from cardtui.engine.table import Table
from cardtui.storage.tables import check_name, delete_table, is_built_in, own_file, read_table, save_table
from cardtui.training.prices import spot_edges
from cardtui.ui.canvas import Canvas, Span
from cardtui.ui.commands import Command
from cardtui.ui.screens.editor.fields import rule_fields, unused_name
from cardtui.ui.screens.page import Page
from cardtui.ui.widgets.bars import button_rows, draw_buttons
from cardtui.ui.widgets.form import Field, Form
from cardtui.ui.widgets.painted import Painted


class EditorScreen(Page):
    heading = "Table editor"
    form: Form

    def __init__(self, table: Table, saved: Callable[[Table], object]) -> None:
        super().__init__()
        self.subheading = f"starting from {table.name}"
        self._base, self._saved = table, saved
        self._own = not is_built_in(table.game, table.name) and own_file(table.game, table.name) is not None
        self._table = self._opened = table if self._own else table._replace(name=unused_name(table.game))
        self._edges: dict[Rules, dict[Spot, float]] = {}
        self._warned = self._warning = ""
        self.form = Form(self._fields, self._change)
        self.form.select(1)  # on the name, letters would type rather than save or quit
        self._price = Painted(self._paint_price, ground="felt")
        self._buttons = Painted(lambda canvas: draw_buttons(canvas, *self._actions()))

    def body(self) -> Iterable[Widget]:
        yield from (self._price, self.form)
        yield Painted(lambda canvas: self.form.draw_help(canvas, self.notice), id="field-help")
        yield self._buttons

    def fit(self, size: Size) -> None:
        self._price.styles.height = 3 if size.height < 32 else 5
        self._buttons.styles.height = button_rows(size)
        self.form.styles.margin = (int(size.height >= 32), 0, 0, 0)

    def before_command(self) -> None:
        super().before_command()
        self._warned, self._warning = self._warning, ""

    def commands(self) -> Sequence[Command]:
        left, right = self._actions()
        return (*self.form.commands(), *left, *right)

    def hints(self) -> Sequence[Command]:
        return self.form.hints()

    def exits(self) -> Sequence[Command]:
        return (
            Command("escape", "Back", lambda: self._leave(self.app.back)),
            Command("q", "Quit", lambda: self._leave(self.app.exit)),
        )

    def on_mount(self) -> None:
        self.later(self._reprice, "price")

    def _actions(self) -> tuple[list[Command], list[Command]]:
        left = [Command("r", "Reset", self._reset, self._table.rules != self._base.rules)]
        label = "Save as a new table" if self._own and self._table.name != self._base.name else "Save"
        save = Command("ctrl+s" if self.form.field.words else "s ctrl+s", label, self._save, lit=True)
        return left + [Command("x", "Delete", self._delete)] * self._own, [save]

    def _fields(self) -> list[Field]:
        name = Field(
            "name",
            "Name",
            self._table.name,
            typed=True,
            help="Type the table's name, for the lobby and for --table",
            words=True,
        )
        return [name, *rule_fields(self._table.rules, self._base.rules)]

    def _change(self, key: str, value: str) -> None:
        rules = self._table.rules
        if key == "name":
            check_name(rules.game, value)
            self._table = self._table._replace(name=value)
        elif key == "peek" and value == "no" and isinstance(rules, BlackjackRules) and rules.late_surrender:
            self._use(rules.changed({key: value, "late_surrender": False}))
            self.notice = "Late surrender comes after the peek, so it is now off too."
        else:
            self._use(rules.changed({key: value}))

    def _use(self, rules: Rules) -> None:
        self._table = self._table._replace(rules=rules)
        self.later(self._reprice, "price")

    async def _reprice(self) -> None:
        for rules in (self._base.rules, self._table.rules):
            if rules not in self._edges:
                self._edges[rules] = await self.app.background.run(spot_edges, rules)

    def _confirmed(self, warning: str) -> bool:
        """True if this is the second time running that the warning has come up."""
        if self._warned != warning:
            self.notice = self._warning = warning
        return self._warned == warning

    def _reset(self) -> None:
        self._use(self._base.rules)

    def _save(self) -> None:
        self.form.commit()
        table = self._table
        existing = own_file(table.game, table.name)
        replaces = existing and not (self._own and existing == own_file(table.game, self._base.name))
        if not replaces or self._confirmed(
            f"There is already a table {quoted(table.name)}. Save again to replace it."
        ):
            self._saved(read_table(table.game, save_table(table)))
            self.app.back()

    def _delete(self) -> None:
        if self._confirmed(f"Delete again to remove {quoted(self._base.name)}. Its history is kept."):
            delete_table(self._base.game, self._base.name)
            self.app.back()

    def _leave(self, leave: Callable[[], object]) -> None:
        if self._table == self._opened or self._confirmed(
            "The changes are not saved. Leave again to drop them."
        ):
            leave()

    def _paint_price(self, canvas: Canvas) -> None:
        look, rules = canvas.look, self._table.rules
        edges, base = self._edges.get(rules), self._edges.get(self._base.rules)
        top = (canvas.height - 3) // 2
        if not edges or not base:
            canvas.centre(top, ("  HOUSE EDGE …  ", look.lit))
            return
        edge, change = edges[Spot.MAIN], 100 * (edges[Spot.MAIN] - base[Spot.MAIN])
        moved: Span = (f"  {change:+.3f} points", look.money(-change * 1e5, on_felt=True))
        canvas.centre(top, (f"  HOUSE EDGE {edge:.3%}  ", look.lit), *[moved] * (rules != self._base.rules))
        hundred = f"100 rounds at {dollars(rules.min_bet * CHIP)}, played by the chart,"
        cost = dollars(abs(edge) * rules.min_bet * CHIP * 100)
        canvas.centre(top + 1, (f"{hundred} {'cost' if edge > 0 else 'win'} {cost} on average", look.print))
        sides = (f"{rules.spot_name(spot)} {edges[spot]:.2%}" for spot in rules.side_bets)
        canvas.centre(top + 2, ("    ".join(sides), look.chalk))
