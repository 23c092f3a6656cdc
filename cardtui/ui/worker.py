"""The child process of `Background`: reads pickled calls on stdin, and answers on stdout."""

import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any, BinaryIO

from cardtui.engine.errors import CardtuiError


def _listen(pipe: BinaryIO, calls: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            calls.put(pickle.load(pipe))
    finally:
        os._exit(0)  # the parent has gone: stop now, even in the middle of a call


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # on a single core, the keys come first
    # On Windows, loading NumPy can hang while another thread waits on stdin, so the pipe is moved off it.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(pipe, calls), daemon=True).start()
    while True:
        function, args, kwargs = calls.get()
        try:
            answer = pickle.dumps((True, function(*args, **kwargs)))
        except Exception as error:
            answer = pickle.dumps((False, error if isinstance(error, CardtuiError) else repr(error)))
        answers.write(answer)
        answers.flush()


if __name__ == "__main__":
    main()
