"""The child process of `Background`: reads pickled calls on stdin, and answers on stdout."""

import os
import pickle
import queue
import signal
import sys
import threading
from typing import Any

from cardtui.engine.errors import CardtuiError

SIZE_BYTES = 8


def _listen(calls: queue.SimpleQueue[Any]) -> None:
    try:
        while True:
            calls.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)  # the parent has gone: stop now, even in the middle of a call


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(5)  # on a single core, the keys come first
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(calls,), daemon=True).start()
    while True:
        function, args, kwargs = calls.get()
        try:
            answer = pickle.dumps((True, function(*args, **kwargs)))
        except Exception as error:
            answer = pickle.dumps((False, error if isinstance(error, CardtuiError) else repr(error)))
        answers.write(len(answer).to_bytes(SIZE_BYTES) + answer)
        answers.flush()


if __name__ == "__main__":
    main()
