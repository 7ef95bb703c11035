"""Turns of self-play and gradient descent, starting from nearly random weights."""

import numpy as np

from games.engine.network import UNITS, inputs_of
from games.rules.side import Side
from tools.training.networks import gala, murus
from tools.training.networks.game import GAME, NOWHERE, PIECES, SQUARES, board_of, compiled, letters_of
from tools.training.networks.search import LOG_ODDS
from tools.training.networks.self_play import LONGEST_GAME, play_game

MEMORY = 1_500_000  # the latest positions, from which batches are drawn
FRESH = 8_192  # new positions in each round
BATCHES, BATCH = 40, 1_024  # in each round
RATE, DECAY = 0.002, 0.005
WARM_UP = 150_000  # positions, over which the rate rises
LEAST_ACTIVITY = 0.002
GAIN = 0.125  # of each unit's output, in log-odds
GUESSING_UNITS = 8
HANDICAPS = 0.06  # the share of games that start with pieces missing

# The order of the search's lanes: the units that speak for the viewer come first, for both images.
LANE_ORDER = np.arange(2 * UNITS).reshape(2, 2, -1).transpose(1, 0, 2).ravel()


def new_game(rules):
    game = np.zeros(1, GAME).view(np.recarray)[0]
    {"gala": gala, "murus": murus}[rules.family].set_up(game, rules)
    return game


@compiled
def add_gradient(weights, inputs, boards, sides, targets, batch, gradient, activity):
    """Of the cross-entropy. It also counts how often each unit is active, and returns the mean squared error."""
    sums, lines, squares = np.zeros((2, UNITS), np.float32), np.zeros((NOWHERE + 1, 2), np.int64), 0.0
    for example in batch:
        lines[0, 0] = lines[0, 1] = len(weights) - 1
        count, total = 1, np.float32(0)
        for square in range(NOWHERE):
            piece = boards[example, square]
            if piece:
                for image in range(2):
                    lines[count, image] = inputs[sides[example], piece, square, image]
                count += 1
        sums[:] = 0
        for image in range(2):
            for each in range(count):
                line = lines[each, image]
                for unit in range(UNITS):
                    sums[image, unit] += weights[line, unit]
            for unit in range(UNITS // 2):
                total += max(sums[image, unit], np.float32(0)) - max(
                    sums[image, UNITS // 2 + unit], np.float32(0)
                )
        error = 1 / (1 + np.exp(-max(GAIN * total, -30))) - targets[example]
        squares += error * error
        for image in range(2):
            for unit in range(UNITS):
                activity[unit] += sums[image, unit] > 0
                sums[image, unit] = (sums[image, unit] > 0) * (error if unit < UNITS // 2 else -error)
            for each in range(count):
                line = lines[each, image]
                for unit in range(UNITS):
                    gradient[line, unit] += sums[image, unit]
    return squares / len(batch)


class Adam:
    """The units share each line's step size. With their own, a rarely active one leaps about, and soon dies."""

    def __init__(self, values):
        self.values, self._mean, self._variance = values, np.zeros_like(values), np.zeros_like(values[:, :1])

    def step(self, gradient, rate):
        self._mean += 0.1 * (gradient - self._mean)
        self._variance += 0.002 * (np.square(gradient).mean(axis=1, keepdims=True) - self._variance)
        self.values -= rate * (self._mean / np.sqrt(self._variance + 1e-3) + DECAY * self.values)


class Learner:
    def __init__(self, rules, plan, seed):
        self.seen = 0
        self._rules, self._plan, self._dice, self.game = (
            rules,
            plan,
            np.random.default_rng(seed),
            new_game(rules),
        )
        self._start = board_of(rules, rules.start())
        self._kinds, self._squares = len(letters_of(rules)) - 1, len(rules.grid.squares)
        self._inputs = np.zeros((2, PIECES, SQUARES, 2), np.int64)
        for side, viewer in enumerate(Side):
            for piece, letter in enumerate(letters_of(rules)[1:], start=1):
                for square in rules.grid.squares:
                    self._inputs[side, piece, square] = inputs_of(rules, viewer, letter, square)
        lines = self._kinds * self._squares + 1
        self._by_line = Adam(self._dice.uniform(-0.1, 0.1, (lines, UNITS)).astype("f4"))
        if rules.family == "gala":
            self._add_first_guess()
        # A share of each weight belongs to the kind of piece, so that what one square teaches holds for all.
        self._by_kind = Adam(np.zeros((self._kinds, UNITS), "f4"))
        size = MEMORY + LONGEST_GAME
        self._memory = np.zeros((size, SQUARES), "u1"), np.zeros(size, "u1"), np.zeros(size, "f4")
        self._next = 0

    def whole_weights(self):
        """As the engine reads them."""
        return np.rint(self._weights() * (GAIN * LOG_ODDS)).astype("i2")

    def use(self, weights):
        """Makes the search judge by these."""
        known = np.s_[:, 1 : self._kinds + 1, : self._squares]
        both_images = weights[self._inputs[known]].reshape(2, self._kinds, self._squares, -1)
        self.game.weights[known] = both_images[..., LANE_ORDER]
        self.game.biases[:] = np.tile(weights[-1], 2)[LANE_ORDER]

    def play(self):
        """Adds a round's new positions to the memory."""
        self.use(self.whole_weights())
        enough, plan = self.seen + FRESH, self._plan
        if self.seen >= (1 - plan.deeper) * plan.positions:
            plan = plan._replace(depth=plan.depth + 1)
        while self.seen < enough:
            rest = (each[self._next :] for each in self._memory)
            added = play_game(self.game, self._first_board(), plan, self._dice, *rest)
            self.seen += added
            self._next = self._next + added if self._next + added < MEMORY else 0

    def learn(self):
        """Returns the mean squared error of the round's batches."""
        rate, errors = RATE * min(self.seen / WARM_UP, max(1 - self.seen / self._plan.positions, 0.01)), []
        activity = np.zeros(UNITS, "f4")
        for _ in range(BATCHES):
            weights, batch = self._weights(), self._dice.integers(min(self.seen, MEMORY), size=BATCH)
            gradient = np.zeros_like(weights)
            errors.append(add_gradient(weights, self._inputs, *self._memory, batch, gradient, activity))
            self._by_line.step(gradient, rate)
            self._by_kind.step(gradient[:-1].reshape(self._kinds, -1, UNITS).sum(axis=1), rate / 8)
        # A unit that is hardly ever active learns nothing more, so it starts afresh.
        dead = activity < 2 * BATCH * BATCHES * LEAST_ACTIVITY
        self._by_kind.values[:, dead] = 0
        self._by_line.values[:, dead] = self._dice.uniform(-0.01, 0.01, (len(weights), dead.sum()))
        return np.mean(errors)

    def _add_first_guess(self):
        """A few units count the lead while it is positive, and as many count it while it is negative."""
        weights = self._by_line.values.reshape(-1, 2, UNITS // 2)[..., :GUESSING_UNITS]
        for piece, letter in enumerate(letters_of(self._rules)[1:], start=1):
            for square in self._rules.grid.squares:
                worth = gala.first_guess(letter.upper(), square) * (1 if letter.isupper() else -1)
                share = worth / (2 * GAIN * GUESSING_UNITS)
                weights[self._inputs[0, piece, square, 0]] += [[share], [-share]]

    def _weights(self):
        weights = self._by_line.values.copy()
        weights[:-1] += self._by_kind.values.repeat(self._squares, axis=0)
        return weights

    def _first_board(self):
        """Handicap games and set-up positions have to be judged too."""
        board = self._start.copy()
        if self._dice.random() < HANDICAPS:
            kept = self._dice.uniform(0.3, 1.2, size=2)
            for square, letter in enumerate(self._rules.start().pieces):
                if letter not in "Kk" and self._dice.random() > kept[int(letter.islower())]:
                    board[square] = 0
        return board
