"""The geometry of a rectangular board. Squares are numbered from a1 = 0, rank by rank."""

from collections.abc import Iterator
from dataclasses import dataclass
from string import ascii_lowercase

Square = int
Direction = tuple[int, int]
Route = tuple[Square, ...]

STRAIGHT: tuple[Direction, ...] = ((0, 1), (1, 0), (0, -1), (-1, 0))
DIAGONAL: tuple[Direction, ...] = ((1, 1), (1, -1), (-1, -1), (-1, 1))
ANY_DIRECTION = STRAIGHT + DIAGONAL


@dataclass(frozen=True, slots=True)
class Grid:
    files: int
    ranks: int

    @property
    def squares(self) -> range:
        return range(self.files * self.ranks)

    def file(self, square: Square) -> int:
        return square % self.files

    def rank(self, square: Square) -> int:
        return square // self.files

    def name(self, square: Square) -> str:
        return f"{ascii_lowercase[self.file(square)]}{self.rank(square) + 1}"

    def square(self, name: str) -> Square:
        """Raises KeyError for a name such as k3 that is off this board."""
        file, rank = ascii_lowercase.index(name[0]), int(name[1:]) - 1
        if not (file < self.files and 0 <= rank < self.ranks):
            raise KeyError(name)
        return rank * self.files + file

    def ray(self, square: Square, direction: Direction) -> Route:
        """The squares from this one (left out) to the edge."""
        return tuple(self._walk(square, direction))

    def line(self, origin: Square, target: Square) -> Route:
        """The squares after origin up to target; empty unless they share a straight or diagonal line."""
        for direction in ANY_DIRECTION:
            ray = self.ray(origin, direction)
            if target in ray:
                return ray[: ray.index(target) + 1]
        return ()

    def _walk(self, square: Square, direction: Direction) -> Iterator[Square]:
        file, rank = self.file(square) + direction[0], self.rank(square) + direction[1]
        while 0 <= file < self.files and 0 <= rank < self.ranks:
            yield rank * self.files + file
            file, rank = file + direction[0], rank + direction[1]
