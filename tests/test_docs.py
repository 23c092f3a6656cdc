"""The manual's examples run, and it names every key."""

import doctest
import re
import shlex

import pytest

from cardtui.engine.games import GAMES
from cardtui.storage.settings import Settings
from cardtui.storage.tables import load_table
from tests.support import ROOT

PAGES = {
    page.name: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))
}


def blocks(language):
    return [
        (name, block)
        for name, text in PAGES.items()
        for block in re.findall(f"```{language}\n(.*?)```", text, re.S)
    ]


COMMANDS = [line for _, block in blocks("sh") for line in block.splitlines() if line.startswith("cardtui ")]


@pytest.mark.parametrize("line", COMMANDS)
def test_a_shell_example_runs(cli, line):
    run = cli(*shlex.split(line, comments=True)[1:])
    assert run.code == 0, run.err
    assert run.out


@pytest.mark.parametrize("page", sorted({name for name, _ in blocks("pycon")}))
def test_the_python_examples_print_what_they_show(page):
    source = "\n".join(block for name, block in blocks("pycon") if name == page)
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(source, {}, page, page, 0))
    assert result.attempted
    assert not result.failed


def test_the_example_table_loads(tmp_path):
    ((_, block),) = blocks("toml")
    (tmp_path / "example.toml").write_text(block)
    assert load_table("blackjack", str(tmp_path / "example.toml")).rules.min_bet == 15


def test_every_rule_key_and_setting_is_documented():
    assert [
        key for rules, _ in GAMES.values() for key in rules().plain() if f"`{key}`" not in PAGES["rules.md"]
    ] == []
    assert [key for key in Settings().plain() if f"`{key}`" not in PAGES["playing.md"]] == []


def test_links_lead_somewhere():
    for name, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]+)#?([^)]*)\)", text):
            path = ROOT / ("" if name == "README.md" else "docs") / target
            assert path.exists(), (name, target)
            assert not anchor or f"# {anchor.replace('-', ' ')}\n" in PAGES[path.name].lower(), (name, anchor)
