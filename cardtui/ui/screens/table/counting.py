"""The count at the table, in the player's own system."""

from cardtui.engine.blackjack.view import BlackjackView
from cardtui.engine.money import CHIP, dollars
from cardtui.engine.moves import Spot
from cardtui.odds.blackjack.shoes import sure_hands
from cardtui.strategy.counting import count_text
from cardtui.ui.art.print import Ink, Spans
from cardtui.ui.screens.table.state import TableState

CHECK_EVERY = 4
QUESTION = "What is the running count, with these cards? Type it, or deal to skip."
_TITLE_WIDTH = 20


def counted_view(state: TableState) -> BlackjackView | None:
    """The view on the felt, if this is a table at which counting can help."""
    view = state.shown.view
    if state.ordinary and isinstance(view, BlackjackView) and not view.rules.shuffles_every_round:
        return view
    return None


def count_lines(state: TableState) -> tuple[Spans, ...]:
    if not (state.settings.show_count and state.ordinary and isinstance(state.view, BlackjackView)):
        return ()
    if not (view := counted_view(state)):
        return tuple(
            ((words, Ink.CHALK),) for words in ("Shuffled", "every round:", "counting", "cannot help")
        )
    if not state.counter:
        return ()
    system, seen = state.counter.system, view.seen
    title = "".join(letter for letter in system.title.upper() if letter.isascii() and letter.isprintable())
    lines: list[Spans] = [
        ((title[:_TITLE_WIDTH] or "COUNT", Ink.GOLD),),
        (("Running ", Ink.PRINT), (count_text(system.running(seen, view.rules)), Ink.CHALK)),
    ]
    if system.uses_true_count:
        lines.append((("True    ", Ink.PRINT), (count_text(system.count(seen, view.rules)), Ink.CHALK)))
    if not state.between_rounds:
        return (*lines, (("rounded down", Ink.PRINT),)) if system.uses_true_count else tuple(lines)
    lines += [(("New shoe:" if view.shuffle_due else "Next round:", Ink.PRINT),), _next_edge(state, view)]
    if (bet := ramp_bet(state)) is not None:
        lines.append((("Ramp ", Ink.PRINT), (dollars(bet * CHIP) if bet else "sit out", Ink.GOLD)))
    return tuple(lines)


def _next_edge(state: TableState, view: BlackjackView) -> Spans:
    if not sure_hands(view.rules, view.next_shoe):
        return (("may run out", Ink.CHALK),)
    if not state.next_edge or state.next_edge[0] != view.next_shoe:
        return ()
    edge = state.next_edge[1]
    return ((f"house {edge:.2%}", Ink.CHALK) if edge >= 0 else (f"you {-edge:+.2%}", Ink.GOLD),)


def ramp_bet(state: TableState) -> int | None:
    """What the player's ramp bets on the next round, in chips. None if they have no ramp."""
    if not ((view := counted_view(state)) and state.counter and state.counter.ramp):
        return None
    shuffles = view.shuffles_before(len(state.draft.played))
    return state.counter.next_bet(view.rules, () if shuffles else view.seen)


def ramp_steps(state: TableState) -> tuple[int, ...]:
    """The ramp's different bets, from the lowest. A side bet follows none."""
    if state.draft.place.spot is not Spot.MAIN:
        return ()
    if not ((view := counted_view(state)) and (counter := state.counter) and counter.ramp):
        return ()
    return tuple(
        sorted({counter.bet(view.rules, count) for count in counter.system.counts(view.rules)} - {0})
    )
