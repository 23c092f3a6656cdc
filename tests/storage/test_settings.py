import sys

import pytest

from cardtui.cli.game_settings import game_settings
from cardtui.engine.errors import BadInput
from cardtui.storage.paths import settings_file
from cardtui.storage.settings import Settings, load_settings, read_settings, save_settings


def write(text):
    settings_file().parent.mkdir(exist_ok=True)
    settings_file().write_bytes(text.encode())


def test_settings_keep_each_others_changes():
    save_settings({"theme": "light"})
    save_settings({"coach": "off"})
    assert read_settings() == (Settings(theme="light", coach="off"), [])


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_change_keeps_the_comments_the_spelling_and_the_link(home, tmp_path):
    (dotfile := tmp_path / "dotfile.toml").write_text("# Mine\nFour-Colour = false  # for now\n")
    home.mkdir()
    settings_file().symlink_to(dotfile)
    save_settings({"four_colour": "yes", "system": "~/My Tags.toml"})
    assert settings_file().is_symlink()
    assert dotfile.read_text() == '# Mine\nFour-Colour = true  # for now\nsystem = "~/My Tags.toml"\n'


@pytest.mark.parametrize(
    ("typo", "cause"),
    [('theme = "ligth"', "Did you mean 'light'"), ('them = "light"', "'theme'"), ("theme = light", "Line 2")],
)
def test_a_typo_costs_one_key_and_is_explained(typo, cause):
    write(f'\ufeffcoach = "off"\r\n{typo}\r\n\r\nseat = 2')
    settings, (fault,) = read_settings()
    assert settings == Settings(coach="off", seat=2)
    assert cause in fault


def test_a_change_leaves_a_mistyped_key_for_the_user_to_mend():
    write('theme = "ligth"\n')
    save_settings({"coach": "off"})
    assert settings_file().read_text() == 'theme = "ligth"\ncoach = "off"\n'
    assert load_settings().coach == "off"


def test_a_file_that_is_not_toml_is_never_overwritten():
    write("theme = light")
    with pytest.raises(BadInput, match="not changed"):
        save_settings({"coach": "off"})
    assert settings_file().read_text() == "theme = light"


@pytest.mark.parametrize(
    ("typo", "cause"), [('system = "zenn"', "'zen'"), ('card_back = "oecan"', "'ocean'")]
)
def test_a_name_that_names_nothing_starts_the_game_with_the_default(typo, cause):
    write(f"seat = 2\n{typo}")
    settings, (fault,) = game_settings()
    assert (settings, cause in fault) == (Settings(seat=2), True)


def test_a_home_folder_that_cannot_be_found_is_explained(monkeypatch):
    monkeypatch.setenv("CARDTUI_HOME", "~no-such-user-here/cards")
    with pytest.raises(BadInput, match="Set CARDTUI_HOME"):
        settings_file()
