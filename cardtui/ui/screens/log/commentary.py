"""What the log says of each step of a round."""

from textual.content import Content

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.cards import pretty
from cardtui.engine.money import signed
from cardtui.engine.review import Grade
from cardtui.engine.snapshot import View
from cardtui.review.words import system_title
from cardtui.storage.history import SavedRound
from cardtui.strategy.counting import count_text, find_system
from cardtui.training.reasons import chart_blind_spot
from cardtui.training.verdict import THIS_SHOE, bet_verdict, verdict

_LONGEST_RESULT = 150


def commentary(saved: SavedRound, step: int, view: View) -> Content:
    review, moves = saved.review, saved.record.moves
    lines = []
    if step == 0 and review and review.bet:
        lines.append(_marked(bet_verdict(review.bet), mistake=review.bet.mistake))
    if step == len(moves):
        lines.append(_result(saved))
    elif review and step < len(review.grades):
        grade = review.grades[step]
        cause = chart_blind_spot(view, grade.best) if isinstance(view, BlackjackView) else THIS_SHOE
        lines += [_values(grade), _marked(verdict(grade, cause), mistake=grade.mistake)]
    else:
        lines.append(Content(f"You chose to {moves[step]}. The coach has not graded this round."))
    return Content("\n").join(lines)


def count_at(saved: SavedRound, step: int, view: View, own_system: str) -> str:
    """The count that the move was graded at, or else that of the player's present system."""
    grades = saved.review.grades[step : step + 1] if saved.review else ()
    for grade in grades:
        if grade.count is not None:
            return f"{system_title(grade.system)} {count_text(grade.count)}"
    system = find_system(own_system)
    if not (system and isinstance(view, BlackjackView)) or view.rules.shuffles_every_round:
        return ""
    return f"{system.title} {count_text(system.count(view.seen, view.rules))}"


def unreplayable(saved: SavedRound) -> Content:
    record = saved.record
    return Content.assemble(
        (f"{saved.settlement}\n\n", "bold"),
        f"Dealt: {pretty(record.cards)}\nYour moves: {', '.join(record.moves) or 'none'}\n\n",
        ("This version deals that round differently, so it cannot be shown. Its result stands.", "$dim"),
    )


def _result(saved: SavedRound) -> Content:
    settlement = saved.settlement
    text = str(settlement)
    if len(text) > _LONGEST_RESULT:
        text = f"{settlement.headline}: {signed(settlement.net)} in all"
    return Content.styled(text, "bold")


def _values(grade: Grade) -> Content:
    """Each move's value, the best first, with the one that was made lit."""
    return Content(" ").join(
        Content.styled(f" {move.capitalize()} {signed(cents)} ", "bold reverse $accent")
        if move is grade.move
        else Content(f"{move.capitalize()} {signed(cents)} ")
        for move, cents in grade.values.items()
    )


def _marked(text: str, *, mistake: bool) -> Content:
    if mistake:
        return Content.assemble(("✗ ", "bold $bad"), (text, "$bad"))
    return Content.assemble(("✓ ", "bold $good"), text)
