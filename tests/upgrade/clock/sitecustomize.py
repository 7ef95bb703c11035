"""Python runs this at start-up when its folder is on PYTHONPATH. It moves the clock of every part of a site alike."""

import os
import time

import time_machine

time_machine.travel(time.time() + float(os.environ["CLOCK_OFFSET"])).start()
time.time()  # the moved clock starts to run when it is first read
