"""Two requests that really overlap, each in a thread with a connection of its own."""

import threading
from concurrent.futures import ThreadPoolExecutor, wait

from django.db import connection

OVERTAKING = 0.3  # seconds that the second has to finish, unless it waits for a lock


def interrupt(first, second, *, before):
    """Stops `first` ahead of its statement with this number, and runs `second` there. Gives both results.

    None if `first` has no such statement.
    """
    stopped, go_on, count = threading.Event(), threading.Event(), iter(range(10**6))

    def pause(run, *sql):
        if next(count) == before:
            stopped.set()
            go_on.wait()
        return run(*sql)

    def in_thread(request, wrapper):
        try:
            with connection.execute_wrapper(wrapper):
                return request()
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        one = pool.submit(in_thread, first, pause)
        while not stopped.wait(0.01):
            if one.done():
                return None
        other = pool.submit(in_thread, second, lambda run, *sql: run(*sql))
        wait([other], OVERTAKING)
        go_on.set()
        return one.result(), other.result()
