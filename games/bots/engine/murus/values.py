"""What one side's stones are worth. Both sides always have equally many, so only their order counts."""

from games.bots.engine.murus.masks import BOARD, RANKS, SHIFTS


def army_value(walls: int, towers: int, catapults: int, enemies: int, white: bool) -> int:
    ranks, free = RANKS[white], BOARD & ~(enemies | towers | catapults)
    value = 60 * towers.bit_count() + 100 * catapults.bit_count()
    for shift in SHIFTS:
        up, down = (towers << shift & free) << shift & free, (towers >> shift & free) >> shift & free
        value += 4 * (up.bit_count() + down.bit_count()) + 8 * ((up | down) & walls).bit_count()
    stacks = towers | catapults
    for rank, wall, stack in ((2, 4, 12), (3, 10, 28), (4, 22, 50), (5, 10, 10)):
        value += wall * (walls & ranks[rank]).bit_count() + stack * (stacks & ranks[rank]).bit_count()
    return value
