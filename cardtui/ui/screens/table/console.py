"""The lines of text under the felt."""

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from cardtui.engine.money import CHIP, signed
from cardtui.training.advice import Advice
from cardtui.training.remarks import Remark
from cardtui.ui.screens.table.commentary import THINKING, Commentary, price

PANEL_CLASS = "-with-panel"
_BLANK, _FIRST, _MIDDLE, _LAST, _HINT = range(5)


class Console(Widget):
    commentary = reactive(Commentary())
    notice = reactive("")
    """Why the last key did nothing."""
    hint = reactive("")
    """What a click would do."""

    def render(self) -> Content:
        commentary, width = self.commentary, self.size.width
        last = Content.styled(self.notice or commentary.aside, "bold $accent")
        hint = Content.styled(self.hint, "$dim")
        message = Content.styled(commentary.message, "bold")
        mistake = commentary.remark if commentary.remark and commentary.remark.mistake else None
        with_panel = self.screen.has_class(PANEL_CLASS)
        tips_here = commentary.wants_tip and not with_panel
        if tips_here and commentary.tip:
            # The previous move's mistake matters more than the dealer's chances.
            middle = _marked(mistake) if mistake and commentary.mode == "always" else _chances(commentary.tip)
            values, reason = (
                _values(commentary.tip, commentary.basis, width),
                Content(commentary.tip.tip(commentary.basis)[1]),
            )
            return self._fitted({_FIRST: [values], _LAST: [last or reason], _MIDDLE: [hint or middle]})
        if tips_here:
            message = Content.assemble(message, " ", THINKING)
        remarks = (
            [_marked(commentary.remark, with_reason=not with_panel), _marked(commentary.remark)]
            if commentary.remark
            else []
        )
        return self._fitted({_LAST: [last], _HINT: [hint], _MIDDLE: remarks, _FIRST: [message]})

    def _fitted(self, parts: dict[int, list[Content]]) -> Content:
        """`parts` are by their place, the most needed first. Of each, the first wording that fits is kept."""
        rows = self.size.height
        kept: dict[int, Content] = {}
        for place, wordings in parts.items():
            for wording in filter(None, wordings):
                height = 1 if wording.cell_length <= self.size.width else len(wording.wrap(self.size.width))
                if height <= rows or not kept:
                    kept[place], rows = wording, rows - height
                    break
        if rows == 1 and sorted(kept) == [_FIRST, _HINT]:
            kept[_BLANK] = Content("")  # so that the message stays where it was as the hint comes and goes
        return Content("\n").join(kept[place] for place in sorted(kept))


def _marked(remark: Remark, *, with_reason: bool = False) -> Content:
    if not remark.mistake:
        return Content.assemble(("✓ ", "bold $good"), (remark.text, "$dim"))
    reason = f" {remark.reason}" if with_reason and remark.reason else ""
    return Content.assemble(("✗ ", "bold $bad"), (remark.text, "$bad"), reason)


def _values(tip: Advice, basis: str, width: int) -> Content:
    """Each move's value, the best first. Cents go before any digit is cut."""
    advised = tip.advised(basis)
    for show in (price, lambda cents: signed(round(cents / CHIP) * CHIP)):
        best, *others = (
            f"{move.capitalize()} {show(cents)}" + (f" ({basis})" if move is advised and place else "")
            for place, (move, cents) in enumerate(tip.values.items())
        )
        spare = width - sum(map(len, (best, *others))) - 2
        if spare >= len(others):
            break
    lead = "Best: " if spare >= 3 * len(others) + len("Best: ") else ""
    gap = " " * max(1, min(3, spare // len(tip.values)))
    return Content(gap).join(
        (Content.styled(f" {lead}{best} ", "bold reverse $accent"), *map(Content, others))
    )


def _chances(tip: Advice) -> Content:
    parts = [] if tip.bust is None else [("A hit busts ", "$dim"), (f"{tip.bust:.0%}  ", "$text")]
    parts.append((tip.chances_of, "$dim"))
    for name, chance in tip.chances.items():
        # Totals are set tight, as all seven must fit on one line.
        label = f" {name.replace('blackjack', 'BJ')}:" if "bust" in tip.chances else f"   {name} "
        parts += [(label, "$dim"), (f"{chance:.0%}", "$text")]
    return Content.assemble(*parts)
