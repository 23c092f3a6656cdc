import os
import sys
from contextlib import closing

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from cardtui.engine.errors import BadInput
from cardtui.engine.moves import Bets
from cardtui.engine.table import Table, differences
from cardtui.storage.catalogue import RESERVED
from cardtui.storage.database import Database
from cardtui.storage.paths import tables_folder
from cardtui.storage.save import Save
from cardtui.storage.tables import all_tables, delete_table, listing, load_table, save_table


@pytest.mark.parametrize(
    ("name", "changes"),
    [
        ("downtown", "decks=2 penetration=0.65 h17=true late_surrender=false"),
        ("single-deck", "decks=1 penetration=0.6 h17=true das=false late_surrender=false"),
        ("european", "double=9-11 max_hands=2 late_surrender=false peek=false"),
        (
            "gta",
            "decks=4 penetration=0.0 max_hands=2 hit_split_aces=true double_split_aces=true "
            "late_surrender=false insurance=false charlie=7 split_naturals=true min_bet=10 max_bet=5000",
        ),
    ],
)
def test_a_built_in_table_differs_from_strip_as_documented(name, changes):
    found = differences(load_table("blackjack").rules, load_table("blackjack", name).rules)
    assert set(found) == {*changes.split(), "perfect_pairs=none", "twenty_one_plus_three=none"}


@pytest.mark.parametrize(
    "text",
    [
        'decks = 2\nh17 = true\nblackjack_pays = "6:5"\n',
        '\ufeffGame = "Blackjack"\r\n\r\nDECKS = 2\r\nh17 = "Yes"\r\nblackjack-pays = 1.2',
        'decks =\xa0"2"  # as on the placard\nh17 = 1\n"Blackjack pays" = "6 to 5"\n',
    ],
)
def test_a_file_reads_as_people_save_it(tmp_path, text):
    (path := tmp_path / "mine.toml").write_bytes(text.encode())
    rules = load_table("blackjack", str(path)).rules.plain()
    assert (rules["decks"], rules["h17"], rules["blackjack_pays"]) == (2, True, "6:5")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"\n", "sets no key"),
        (b"dekcs = 2", "Did you mean 'decks'"),
        (b'double = "9-12"', "double: '9-12' is not valid. Did you mean '9-11'"),
        (b"decks = 2\nh17 = yes", "line 2"),
        (b"penetration = 75", "0.75, 75%"),
        (b'game = "poker"', "a poker table"),
        (b"min_bet = 600", "above max_bet"),
        (b"decks = 2\nDecks = 4", "set twice"),
        ("# café\ndecks = 2".encode("latin-1"), "UTF-8"),
        (b"#" * 1_000_001, "limit"),
        (b"a = " + b"[" * 5000, "not valid TOML"),
    ],
    ids=range(11),
)
def test_a_bad_file_names_the_cause(tmp_path, content, cause):
    (path := tmp_path / "mine.toml").write_bytes(content)
    with pytest.raises(BadInput, match=cause):
        load_table("blackjack", str(path))


@settings(max_examples=200, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.binary(max_size=60)
    | st.from_regex(
        r'((decks|game|double|h17|x) ?[=.] ?[\[{"]?[\w:.-]{0,5}["}\]]?\n){1,3}', fullmatch=True
    ).map(str.encode)
)
def test_any_file_gives_a_table_or_an_error_that_names_it(tmp_path, content):
    (path := tmp_path / "any.toml").write_bytes(content)
    try:
        assert load_table("blackjack", str(path)).name == "any.toml"
    except BadInput as error:
        assert "any.toml" in str(error)


def test_a_saved_table_is_found_by_name_or_file_and_a_bad_neighbour_is_skipped():
    table = Table("Joe's place", load_table("poker", rules=["pair_plus=40-30-6-4-1"]).rules)
    path = save_table(table)
    (tables_folder() / "poker" / "broken.toml").write_text("ante_bonus = 5-4")
    assert load_table("poker", "joe's PLACE") == table
    assert load_table("poker", str(path)).rules == table.rules
    tables, faults = all_tables("poker")
    assert tables[-1] == table
    assert [fault.split()[0] for fault in faults] == ["broken.toml"]


@pytest.mark.parametrize(
    "name", ["", "../up", "a/b", "strip", "STRIP", "=1+1", "x" * 25, "con", "NUL", "Com1.old", "a\x1b"]
)
def test_a_name_that_will_not_do_is_refused(name):
    with pytest.raises(BadInput):
        save_table(load_table("blackjack")._replace(name=name))


@pytest.mark.parametrize("name", ["St. Louis", "Joe’s (downstairs)", "No. 1!", "賭場"])
def test_a_name_as_on_a_casino_is_saved(name):
    save_table(load_table("blackjack")._replace(name=name))
    assert load_table("blackjack", name).name == name


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such names")
def test_a_file_whose_name_is_not_text_can_be_played():
    (folder := tables_folder() / "poker").mkdir(parents=True)
    (folder / os.fsdecode(b"caf\xe9.toml")).write_text("min_bet = 2")
    table = all_tables("poker")[0][-1]
    with closing(Database(None)) as database:
        save = Save(database)
        assert save.play(save.sit(table), Bets(2))[0].name == "caf\ufffd"
    assert load_table("poker", table.name) == table


def own(name, text, game="blackjack"):
    (folder := tables_folder() / game).mkdir(parents=True, exist_ok=True)
    (path := folder / name).write_text(text, encoding="utf-8")
    return path


@pytest.mark.skipif(sys.platform != "linux", reason="other systems ignore case")
@pytest.mark.parametrize(("name", "other"), [("Vegas", "vegas"), ("vegas", "Vegas")])
def test_of_two_names_that_differ_in_case_only_the_one_meant_is_touched(name, other):
    meant, bystander = own(f"{name}.toml", "decks = 2"), own(f"{other}.toml", "decks = 4")
    assert load_table("blackjack", name).rules.decks == 2
    assert save_table(load_table("blackjack")._replace(name=name)) == meant
    with pytest.raises(BadInput, match="could be 'Vegas' or 'vegas'"):
        save_table(load_table("blackjack")._replace(name="VEGAS"))
    delete_table("blackjack", name)
    assert (meant.exists(), bystander.read_text()) == (False, "decks = 4")


def test_a_users_table_wins_over_a_later_built_in_but_not_over_a_reserved_name(monkeypatch):
    monkeypatch.setitem(RESERVED, "blackjack", ("strip",))
    own("European.toml", "decks = 3")
    own("strip.toml", "decks = 3")
    mine = load_table("blackjack", "european")
    tables, faults = all_tables("blackjack")
    assert (mine.rules.decks, listing(mine).title) == (3, "European")
    assert [table for table in tables if table.name.lower() == "european"] == [mine]
    assert load_table("blackjack", "strip").rules.decks == 6
    assert faults == ["strip.toml: A built-in table has this name. Rename the file."]


@pytest.mark.skipif(sys.platform == "win32", reason="it refuses such names")
def test_control_characters_in_a_name_never_reach_the_terminal(cli):
    own("a\x1b[2J\x9b.toml", "decks = 2")
    own("bad\x07.toml", "decks = x")
    runs = [
        cli("tables"),
        cli("tables", "blackjack", "--table", "bad\x07"),
        cli("edge", "poker", "--table", "\x1b.toml"),
    ]
    assert r"a\x1b[2J\x9b" in [table.name for table in all_tables("blackjack")[0]]
    assert not set("\x1b\x9b\x07") & set("".join(run.out + run.err for run in runs))
    assert load_table("blackjack", "a\x1b[2J\x9b").rules.decks == 2


def test_saving_a_table_keeps_the_comments_in_its_file():
    path = own("mine.toml", "# From the placard\nDecks = 2  # they said\n")
    save_table(Table("mine", load_table("blackjack", "mine", ["decks=4"]).rules))
    assert path.read_text().startswith("# From the placard\nDecks = 4  # they said\n")
