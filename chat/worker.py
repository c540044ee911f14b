"""One worker process. It has a pipe of its own, so its death can wedge no other."""

import gc
import os
import pickle
import re
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, NamedTuple

from chat.translation import speaking

WarmUp = Callable[[], None] | None
Job = Callable[[], Any]

START_SECONDS = 120.0
TUNING = {
    # The workers already fill the cores, so threads within each would only get in the way.
    "OPENBLAS_NUM_THREADS": "1",
    "OPENCV_FOR_THREADS_NUM": "1",
    # glibc keeps a picture's worth of freed memory, rather than fault it in again for the next.
    "MALLOC_MMAP_THRESHOLD_": str(16 * 2**20),
    "MALLOC_TRIM_THRESHOLD_": str(24 * 2**20),
}
"""For a worker's libraries, which read these as they load."""
_INHERITED = re.compile(
    "PATH|HOME|LANG|TZ|TMPDIR|TE?MP|SYSTEMROOT|(PYTHON|LC_|LD_|DYLD_|MALLOC_|OPENBLAS_|OPENCV_).*"
)
"""Workers decode strangers' files, so they get what Python needs and no setting of the bot's."""
_PROGRAM = "import sys; sys.path[:] = sys.argv[1:]; from chat.worker import serve; serve()"


class WorkerLostError(Exception):
    """The worker crashed or ran out of time, and has been replaced."""


class Outcome(NamedTuple):
    result: Any
    error: Exception | None
    seconds: float
    """Of processor time."""


class Worker:
    def __init__(self, niceness: int, warm_up: WarmUp) -> None:
        self._habits = niceness, warm_up
        self._changing = threading.Lock()
        self._closed = self._is_ready = False
        self.failed_to_start = False
        """Its last process died before it was ready for a job, or could not even be made."""
        self._start()

    def run(self, job: Job, language: str, time_limit: float) -> Outcome:
        """Blocks until the job is done, or its worker is lost."""
        try:
            self._get_ready(START_SECONDS + time_limit)
            outcome: Outcome = self._exchange((job, language), time_limit)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise WorkerLostError(f"exit code {self._replace()}") from None
        return outcome

    def close(self) -> None:
        with self._changing:
            self._closed = True
            self._end_process()

    def _get_ready(self, time_limit: float) -> None:
        try:
            if self._process.poll() is not None:
                self._replace()
            self._is_ready = self._is_ready or self._exchange(self._habits, time_limit)
        finally:
            self.failed_to_start = not self._is_ready

    def _exchange(self, order: object, time_limit: float) -> Any:
        orders, outcomes = self._process.stdin, self._process.stdout
        if orders is None or outcomes is None or orders.closed:
            raise EOFError
        deadline = threading.Timer(time_limit, self._process.kill)
        deadline.start()
        try:
            _send(orders, order)
            return pickle.loads(pickle.load(outcomes))
        finally:
            deadline.cancel()

    def _start(self) -> None:
        """Not by `multiprocessing`, which would hand on the whole environment."""
        inherited = {name: os.environ[name] for name in filter(_INHERITED.fullmatch, os.environ)}
        self._process = subprocess.Popen(
            [sys.executable, "-c", _PROGRAM, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=TUNING | inherited,
        )

    def _end_process(self) -> int:
        # Leaving the block closes the pipes, and waits for the process.
        with suppress(OSError), self._process:
            self._process.kill()
        return self._process.wait()

    def _replace(self) -> int:
        with self._changing:
            exit_code, self._is_ready = self._end_process(), False
            if not self._closed:
                # With no memory for another process just now, the next job tries again.
                with suppress(OSError):
                    self._start()
            return exit_code


def serve() -> None:
    """The worker's own program: orders come on its input, and outcomes go to its output."""
    # Ctrl-C reaches every process of the terminal, but only the parent should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    outcomes = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())  # A library's print must not garble them.
    orders: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_take_orders, args=[orders], daemon=True).start()
    niceness, warm_up = pickle.loads(orders.get())
    if hasattr(os, "nice"):
        os.nice(niceness)
    if warm_up:
        warm_up()
    gc.freeze()  # What is loaded by now stays, so no collection need pause to look through it.
    with suppress(ConnectionError):
        _send(outcomes, True)
        while True:
            _send(outcomes, _do(*pickle.loads(orders.get())))
    os._exit(1)


def _take_orders(orders: SimpleQueue[bytes]) -> None:
    """The input ends when the parent does, and then so does the worker, even in mid-job."""
    try:
        with os.fdopen(sys.stdin.fileno(), "rb", closefd=False) as pipe:
            while True:
                orders.put(pickle.load(pipe))
    finally:
        os._exit(1)


def _send(pipe: IO[bytes], message: object) -> None:
    """Pickled twice, so that a message which cannot be made or read leaves the pipe in step."""
    pickle.dump(pickle.dumps(message), pipe)
    pipe.flush()


def _do(job: Job, language: str) -> Outcome:
    began = time.process_time()
    try:
        with speaking(language):
            return Outcome(job(), None, time.process_time() - began)
    except Exception as error:
        # Frames cannot be pickled, so they travel as text.
        vars(error)["traceback"] = "".join(traceback.format_tb(error.__traceback__))
        return Outcome(None, error, time.process_time() - began)
