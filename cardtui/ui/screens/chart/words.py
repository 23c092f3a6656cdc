"""What the chart screen says about a cell, and its legend."""

from collections import Counter
from collections.abc import Iterator

from textual.content import Content

from cardtui.engine.blackjack.tally import value_label
from cardtui.engine.moves import Move
from cardtui.odds.chart_notes import NEAR_TIE_MARK, code_text
from cardtui.strategy.chart import LETTERS
from cardtui.strategy.counting import count_text
from cardtui.ui.art.chart import MOVE_COLOURS
from cardtui.ui.screens.chart.state import CARDS_MARK, MORE_MARK, ChartState, Overlay
from cardtui.ui.widgets.pay_panel import edge_text
from cardtui.workbench.index_words import indices_text

_BRIEF_LINES = 3
_SECTIONS = {"hard": "hard totals", "soft": "soft totals", "pair": "pairs"}


def summary(state: ChartState, table: str) -> str:
    """What the chart is showing comes first, as a table's name can be long."""
    if state.overlay is Overlay.INDICES and state.counter:
        return f"{state.counter.system.title}, {indices_text(state.counter.indices)}: {table}"
    if state.before:
        changed = len(state.changes)
        return f"{'1 cell has' if changed == 1 else f'{changed} cells have'} changed: {table}"
    if state.rules.perks:
        return f"{table}: no casino offers perks"
    return f"{table}: arrows or the pointer explain a cell"


def status(state: ChartState) -> str:
    basic, optimal = state.chart.edge
    if state.rules.perks:
        return f"{edge_text(basic)}; at best {abs(optimal):.2%}" if basic * optimal > 0 else edge_text(basic)
    return edge_text(basic)


def heading(state: ChartState, *, brief: bool) -> str:
    cell = state.selected
    text = f"{cell.hand_text} v {value_label(cell.up)}" if brief else str(cell)
    return f"Your hand: {text}" if cell == state.in_play and not brief else text[0].upper() + text[1:]


def about(state: ChartState, *, brief: bool) -> Content:
    """The selected cell. In brief, it is three short lines that start with the heading."""
    if state.selected not in state.chart.notes:
        return Content(f"{heading(state, brief=brief)} cannot be dealt.")
    move = code_text(state.chart.chart[state.selected], ", else " if brief else ", or if you may not, ")
    remarks = [Content(remark) for remark in _remarks(state)]
    if brief:
        first = Content.assemble((f"{heading(state, brief=True)}: ", "bold $accent"), (move, "bold"))
        return Content("\n").join([first, *remarks][:_BRIEF_LINES])
    return Content("\n").join([Content.styled(f"{move.capitalize()}.", "bold"), *remarks])


def values(state: ChartState) -> Content:
    note = state.chart.notes.get(state.selected)
    if note is None:
        return Content()
    lines = [
        Content.assemble(
            _swatch(move), f" {move.capitalize():<10}", (f"{ev:+7.3f}", "$good" if ev > 0 else "$bad")
        )
        for move, ev in sorted(note.ev.items(), key=lambda each: -each[1])
    ]
    return Content("\n").join([Content.styled("In bets, by the chart", "$dim"), *lines])


def legend(state: ChartState, *, brief: bool, alone: bool) -> Content:
    if state.overlay is Overlay.INDICES and state.counter:
        return Content(_indices_legend(state, brief=brief, alone=alone))
    codes = {state.chart.chart[cell] for cell in state.chart.notes if cell.section in state.rows}
    used = [move for letter, move in LETTERS.items() if any(code[0] == letter for code in codes)]
    parts = [Content.assemble(_swatch(move), f" {move}") for move in used]
    notes = state.chart.notes.values()
    if any(note.near_tie for note in notes):
        parts.append(Content(f"{NEAR_TIE_MARK} near-tie"))
    if any(note.by_cards for note in notes):
        parts.append(Content(f"{CARDS_MARK} cards" if brief else f"{CARDS_MARK} the number of cards matters"))
    key = Content("  " if brief else "   ").join(parts)
    if brief or all(len(code) == 1 for code in codes):
        return key
    return key + "\nA small letter is the move to make if the first is not allowed."


def _indices_legend(state: ChartState, *, brief: bool, alone: bool) -> str:
    """With one section `alone` in sight, it says how many indices the others have."""
    assert state.counter
    system, insurance = state.counter.system, state.counter.indices.insurance
    insure = "Never insure." if insurance is None else f"Insure from {count_text(insurance)}."
    if not state.rules.offers_insurance:
        insure = ""
    held = Counter(play.cell.section for play in state.counter.indices.plays)
    others = [each for each in state.rows if alone and held[each] and each != state.selected.section]
    if brief:
        more = f" {sum(held[each] for each in others)} more on Space." if others else ""
        return f"S3: stand from a {system.count_name} of +3 up. {insure}{more}"
    elsewhere = " and ".join(f"{held[each]} for {_SECTIONS[each]}" for each in others)
    return (
        f"S3 means stand from a {system.count_name} of +3 up, and R<3 surrender below it. "
        f"A cell with {MORE_MARK} has more in its note.\n{insure}"
    ) + (f" Space shows the other indices: {elsewhere}." if others else "")


def _swatch(move: Move) -> Content:
    letter = next(letter for letter, each in LETTERS.items() if each is move)
    return Content.styled(f" {letter} ", f"$ink on ${MOVE_COLOURS[move].replace('_', '-')}")


def _remarks(state: ChartState) -> Iterator[str]:
    """The most telling first. The smallest window has room for two."""
    cell, note = state.selected, state.chart.notes[state.selected]
    for index in state.indices_at(cell):
        yield f"{index.above.capitalize()} from {count_text(index.at)} up, {index.below} below."
    if note.by_cards:
        yield f"Best play: {state.chart.cards_text(cell)}."
    if state.before and cell in state.changes:
        yield f"It was {code_text(state.before.chart[cell], ', else ')}."
    if note.rival:
        move, cost = note.rival
        yield f"{'Near-tie' if note.near_tie else 'Next best'}: {move} costs {cost:.3f} bets."
