import resource

from games.core.stack_room import with_stack_room


def page_faults_of_calls_at(depth):
    if depth:
        return page_faults_of_calls_at(depth - 1)
    before = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    for _ in range(200):
        leaf()
    return resource.getrusage(resource.RUSAGE_SELF).ru_minflt - before


def leaf():
    a = b = c = d = e = f = g = h = None  # a frame at least as large as its caller's, so no depth is skipped
    return a, b, c, d, e, f, g, h


def test_calls_map_no_memory_at_whatever_depth_they_are_made():
    """Without the room, there is a depth at which each of the 200 calls touches a new page."""
    assert max(map(with_stack_room(page_faults_of_calls_at), range(400))) < 100
