"""Charts as people keep them. Each is one chart, the usual one for six decks, written another way."""

import re

import pytest

from cardtui.engine.errors import BadInput
from cardtui.strategy.chart import UP_CARDS, Cell, Chart
from cardtui.strategy.chart_csv import interpret_chart, parse_chart

UPS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "A"]
HIT, STAND, STIFF = "H " * 10, "S " * 10, "S " * 5 + "H " * 5
ROWS = {
    **{("hard", total): HIT for total in range(4, 9)},
    ("hard", 9): "H Dh Dh Dh Dh H H H H H",
    ("hard", 10): "Dh " * 8 + "H H",
    ("hard", 11): "Dh " * 9 + "H",
    ("hard", 12): "H H S S S H H H H H",
    ("hard", 13): STIFF,
    ("hard", 14): STIFF,
    ("hard", 15): "S S S S S H H H Rh H",
    ("hard", 16): "S S S S S H H Rh Rh Rh",
    **{("hard", total): STAND for total in range(17, 22)},
    ("soft", 12): HIT,
    **{("soft", total): "H H H Dh Dh H H H H H" for total in (13, 14)},
    **{("soft", total): "H H Dh Dh Dh H H H H H" for total in (15, 16)},
    ("soft", 17): "H Dh Dh Dh Dh H H H H H",
    ("soft", 18): "S Ds Ds Ds Ds S S H H H",
    **{("soft", total): STAND for total in (19, 20, 21)},
    **{("pair", card): "P " * 6 + "H " * 4 for card in (2, 3, 7)},
    ("pair", 4): "H H H P P H H H H H",
    ("pair", 5): "Dh " * 8 + "H H",
    ("pair", 6): "P " * 5 + "H " * 5,
    ("pair", 8): "P " * 10,
    ("pair", 9): "P P P P P S P P S S",
    ("pair", 10): STAND,
    ("pair", 1): "P " * 10,
}
CHART = Chart.build(lambda cell: ROWS[cell.section, cell.row].split()[UP_CARDS.index(cell.up)])


def table(hard="{n}", soft="A{k}", pair="{c}{c}", *, head=UPS, corner="", gap=",", only=None, **codes):
    """Labels are formats of the total `n`, the card beside the ace `k`, and the pair's card `c`."""
    lines = [[corner, *head]]
    for (section, n), row in ROWS.items():
        form = {"hard": hard, "soft": soft, "pair": pair}[section]
        if only in (None, section) and not (n == 12 and "{k}" in form):
            label = form.format(n=n, k=n - 11, c="A" if n == 1 else n)
            lines.append([label, *(codes.get(code, code) for code in row.split())])
    return "".join(gap.join(line) + "\n" for line in lines)


def edited(text, *changes):
    for pattern, new in changes:
        text, count = re.subn(pattern, new, text, flags=re.M)
        assert count, pattern
    return text


def listing(header, form):
    cells = [
        (hand, up, code) for hand, row in ROWS.items() for up, code in zip(UPS, row.split(), strict=True)
    ]
    return header + "".join(form(section, n, up, code) + "\n" for (section, n), up, code in cells)


def three_tables(titles, **style):
    sections = zip(("hard", "soft", "pair"), titles, strict=True)
    return "\n".join(title + table(only=section, **style) for section, title in sections)


PLAIN = table()
NO_SURRENDER = table(Rh="H")
BARE = {"soft": "{n}", "pair": "{c}"}
BESIDE = [
    table(only=each, corner=each, **BARE).splitlines() + ["," * 10] * 9 for each in ("hard", "soft", "pair")
]
FORMS = {
    "run together": PLAIN,
    "quoted commas": table(soft='"A,{k}"', pair='"{c}, {c}"'),
    "unquoted commas": table(soft="A,{k}", pair="{c},{c}"),
    "dashes": table(soft="A-{k}", pair="{c}–{c}", gap=";"),
    "plus signs": table(soft="{k}+A", pair="{c} + {c}", gap="\t"),
    "slashes": table(soft="Ace/{k}", pair="{c}/{c}"),
    "prefixes": table("H{n}", "S{n}", "P{c},{c}"),
    "suffixes": table("{n} hard", "{n}S", "{c}'s"),
    "words": table("Hard total {n}", "soft_{n}", "Pair of {c}s"),
    "remarks": table(soft="{n} (A-{k})", pair="{c}-{c} (pair)"),
    "elevens": edited(table(head=[*UPS[:-1], "11"]), ("^AA", "1111"), ("^1010", "TT")),
    "a group column": edited(table("hard,{n}", "soft,{n}", "pair,{c}"), (r"\A", ",")),
    "merged groups": edited(
        table(",{n}", ",{n}", ",{c}", corner="Kind,Hand"),
        (r"^(?=,12,H,H,H)", "Soft"),
        (r"^(?=,2,P)", "Pairs"),
    ),
    "numbered rows": "".join(f"{n or ''},{line}\n" for n, line in enumerate(PLAIN.splitlines())),
    "no corner": PLAIN[1:],
    "dealer in the header": table(head=[f"vs {up}" for up in UPS], corner="Player \\ Dealer"),
    "court cards": edited(
        PLAIN, (r",(\w+),(\w+)$", r",\1,\1,\1,\1,\2"), ("10,10,10,10,A", "Ten,Jack,Queen,King,Ace")
    ),
    "ranges": edited(
        PLAIN,
        (r"^[4-7],.*\n|^(1[489]|2[01]|A[359]|A10|33),.*\n", ""),
        ("^8,", "8 or less,"),
        ("^13,", "13 to 14,"),
        ("^17,", "≥17,"),
        ("^A2,", "A2-A3,"),
        ("^A4,", '"A,4 and A,5",'),
        ("^A8,", "A,8-10,"),
        ("^22,", '"2,2 / 3,3",'),
    ),
    "obvious rows left out": edited(PLAIN, (r"^([4-8]|1[7-9]|2[01]|A[89]|A10|55|1010),.*\n", "")),
    "totals that cannot occur": PLAIN + "3," + ",".join(HIT.split()),
    "short codes": table(Dh="D", Ds="D", P="SP", Rh="Sr"),
    "more short codes": table(S="ST", Dh="DD", Ds="D/S", P="Spl", Rh="SU/H"),
    "codes in words": table(H="Hit", S="Stay", Dh="double down/hit", Ds="Double or stand", Rh="Surrender"),
    "ticks for splits": table(only="hard")
    + table(only="soft")
    + table(only="pair", P="Y", H="", S="", Dh=""),
    "three tables": three_tables(
        ["Hard totals\n", "2. SOFT HANDS (ace as 11)\n", "Pair splitting,,\n"], **BARE
    ),
    "soft rows by their card": three_tables(["", "Soft\n", "Splits\n"], soft="{k}", pair="{c}"),
    "titles under one header": edited(table(**BARE), (r"^(?=12,H,H,H)", "Soft\n"), (r"^(?=2,P)", "Pairs\n")),
    "side by side": "\n".join(",,".join(parts) for parts in zip(*BESIDE, strict=False)),
    "markdown": edited(
        three_tables(["## Hard\n\n", "## Soft\n", "**Pairs**\n"], soft="A,{k}", gap=" | ", Rh="**R**"),
        (r"^(.* \| .*)$", r"| \1 |"),
        (r"(\| A \|)$", r"\1\n" + "|:-:" * 11 + "|"),
    )
    + "\n| Code | Move |\n|---|---|\n| H | Hit |\n| Dh | Double, else hit |\n",
    "spaces": "Always split aces\n" + table("hard {n}", "A, {k}", "{c} {c}", corner="Your hand", gap="   "),
    "a legend": f"S17,DAS,Yes\nSplit,P\n{PLAIN}\nKey,H,Hit,S,Stand\nD,Double\nH = hit, S = stand\n",
    "titled with its rules": "Late surrender\n" + PLAIN,
    "a surrender table": NO_SURRENDER + "Surrender\n,9,10,A\n16,Y,Y,Y\n15,N,Y,N\n",
    "a surrender table with no title": NO_SURRENDER + "16,,,,,,,,R,R,R\n15,,,,,,,,,R\n",
    "a surrender table first": "Surrender,9,10,A\n16,R,R,R\n15,H,R,H\n" + NO_SURRENDER,
    "one cell a line": listing("type,total,dealer,move\n", lambda *cell: ",".join(map(str, cell))),
    "a list with no header": listing("", lambda section, n, up, code: f"{section} {n};{up};{code}"),
    "a list with flags and values": listing(
        "dealer_upcard,player_total,is_soft,is_pair,ev_hit,best_action\n",
        lambda section, n, up, code: f"{up},{n},{section == 'soft'},{int(section == 'pair')},0.1,{code}",
    ),
    "a list with a column for pairs": listing(
        "group,total,pair_rank,up,action\n",
        lambda section, n, up, code: (
            f"{section},{'NA,' + str(n) if section == 'pair' else f'{n},NA'},{up},{code}"
        ),
    ),
}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_is_the_same_chart(form):
    assert parse_chart(FORMS[form]) == CHART


def test_a_second_header_may_have_another_order():
    ace_first = edited(table(only="pair"), (r"^(\w*),(.*),(\w+)$", r"\1,\3,\2"))
    assert parse_chart(table(only="hard") + table(only="soft") + ace_first) == CHART


@pytest.mark.parametrize("code", ["Y/N", "Ph", "P/H"])
@pytest.mark.parametrize(("das", "move"), [(True, "P"), (False, "H")])
def test_a_split_that_needs_a_double_after_it_follows_the_table(code, das, move):
    assert parse_chart(PLAIN.replace("22,P", f"22,{code}"), das=das)[Cell("pair", 2, 2)] == move


def test_a_surrender_falls_back_on_the_move_beneath_it():
    chart = parse_chart(PLAIN + "17,,,,,,,,,,SUR\n88,,,,,,,,,,SUR\n")
    assert (chart[Cell("hard", 17, 1)], chart[Cell("pair", 8, 1)]) == ("Rs", "Rp")


def test_a_bare_double_means_hit_in_a_chart_that_also_has_double_or_stand():
    assert parse_chart(PLAIN.replace("A7,S", "A7,D"))[Cell("soft", 18, 2)] == "Dh"


@pytest.mark.parametrize(
    ("text", "assumed"),
    [
        (FORMS["obvious rows left out"], "taken to never split: pair 5, pair 10."),
        (FORMS["short codes"], "stand on soft 18 or more"),
        (FORMS["ticks for splits"], "played by its total"),
        (FORMS["a surrender table"], "surrender table comes first"),
        (PLAIN + "Surrender 16 vs 9,10,A", "Line 39 is taken for a note"),
        (PLAIN + "Stand on 16 against a 10 with three cards", "Line 39 is taken for a note"),
    ],
    ids=lambda text: text[-20:],
)
def test_it_says_what_it_assumed(text, assumed):
    assert assumed in " ".join(interpret_chart(text).assumptions)


def test_a_chart_that_says_everything_needs_no_assumption():
    assert interpret_chart(FORMS["prefixes"]).assumptions == ()


FAULTS = {
    "Line 11: the row '13' has 11 codes": PLAIN.replace("13,", "13,S,"),
    "Line 39: the row '16' has 3 codes": NO_SURRENDER + "16,R,R,R\n",
    "Line 2: the row '4' has 9 codes": table(gap=" ").replace("4 H", "4"),
    "Line 39: 'sixteen or so' is not a hand": NO_SURRENDER + "sixteen or so,,,,,,,,,R,\n",
    "Line 39: '10,6' is not a hand": PLAIN + '"10,6",S,S,S,S,S,H,H,H,H,H\n',
    "Line 39: the row names no hand": PLAIN + ",S,S,S,S,S,H,H,H,H,H\n",
    "Line 39: these codes are not separated": PLAIN + "16;S;S;S;S;S;S;S;S;S;S\n",
    "Line 1: these codes come before the header": "16,S,S,S,S,S,S,S,S,S,S\n" + PLAIN,
    "Line 39, hard 16 against a 9: 'X' is not a code": NO_SURRENDER + "16,,,,,,,,X,X,X\n",
    "Line 40: surrenders in words": NO_SURRENDER + "Surrender\n16 vs 9, 10, A\n",
    "into the date '8-Aug'": PLAIN.replace("88,", "8-Aug,"),
    "Line 20: hard 12 is on line 10 too, with other codes. If these rows are soft": table(soft="{n}"),
    "'16' is not a pair": PLAIN + "Pairs\n16,P,P,P,P,P,P,P,P,P,P\n",
    "ten-value cards differ": FORMS["court cards"].replace("Rh,Rh,Rh,Rh,H", "Rh,Rh,H,Rh,H"),
    "writes 'St' for stand, so S may mean something else": table(S="St", P="S"),
    "hard 4 against a 2: '1' is not a code": table(H="1", S="0"),
    "no row for soft 13, soft 14, soft 15 and 11 more": table(only="hard"),
    "no move for hard 4 against a 2": FORMS["one cell a line"].replace("hard,4,2,H\n", ""),
    "the hands run across": "\n".join(
        map(",".join, zip(*(line.split(",") for line in PLAIN.splitlines()), strict=True))
    ),
    "not a text file": "PK\3\4\0\0",
    "limit of 2,000 lines": PLAIN * 200,
}


@pytest.mark.parametrize("cause", FAULTS)
def test_what_cannot_be_read_for_sure_is_refused_with_its_cause(cause):
    with pytest.raises(BadInput, match=re.escape(cause)):
        parse_chart(FAULTS[cause])
