"""Textual's driver for this platform, with the game's parser."""

import os
import select
import sys
from codecs import getincrementaldecoder

from cardtui.ui.terminal.emoji import steady_emoji
from cardtui.ui.terminal.parser import KeyParser

_EXIT_CHECK_S = 0.1

if sys.platform == "win32":
    from textual.drivers import win32
    from textual.drivers.windows_driver import WindowsDriver as PlatformDriver

    win32.XTermParser = KeyParser  # type: ignore[attr-defined]  # its input thread takes no parser
else:
    from textual.drivers.linux_driver import LinuxDriver

    class PlatformDriver(LinuxDriver):
        def run_input_thread(self) -> None:
            """As Textual's, which ends the app at a byte that is not UTF-8."""
            parser = KeyParser()
            decode = getincrementaldecoder(sys.stdin.encoding)("surrogateescape").decode
            while not self.exit_event.is_set():
                patience = parser.patience
                if select.select([self.fileno], [], [], _EXIT_CHECK_S if patience is None else patience)[0]:
                    if not (data := os.read(self.fileno, 4096)):
                        return  # the terminal has gone
                    for event in parser.feed(decode(data)):
                        self.process_message(event)
                for event in parser.tick():
                    self.process_message(event)


class TerminalDriver(PlatformDriver):
    def write(self, data: str) -> None:
        super().write(steady_emoji(data))
