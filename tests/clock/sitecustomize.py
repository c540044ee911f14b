"""Python runs this as it starts, so a process that a test has started shares the test's clock."""

import os
import time

import time_machine

time_machine.travel(time.time() + float(os.environ["PYTHON_CLOCK_AHEAD"])).start()
