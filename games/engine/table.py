"""The transposition table: what the search has learnt of positions that it may meet again."""

from collections.abc import Hashable

from games.engine.node import Step

CAPACITY = 100_000

# The depth searched, the least and the most that the score can be, and the best move.
Entry = tuple[int, int, int, Step | None]


class Table:
    """Keeps two generations, so that a full table forgets its older half and not everything."""

    def __init__(self, capacity: int = CAPACITY) -> None:
        self._generation_size = capacity // 2
        self._recent: dict[Hashable, Entry] = {}
        self._older: dict[Hashable, Entry] = {}

    def get(self, key: Hashable) -> Entry | None:
        return self._recent.get(key) or self._older.get(key)

    def put(self, key: Hashable, entry: Entry) -> None:
        if len(self._recent) >= self._generation_size:
            self._older, self._recent = self._recent, {}
        self._recent[key] = entry
