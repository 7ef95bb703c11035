"""A `Board` behind PettingZoo's interface for agents that take turns."""

from io import BytesIO
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils import wrappers

from games.rules import Board, IllegalMove
from games.rules.move import Move
from games.rules.pettingzoo import encoding
from games.rules.side import Side

Observation = dict[str, Any]

RENDER_MODES = ["ansi", "human", "rgb_array"]


def env(rules: str = "gala", position: str | None = None, render_mode: str | None = None) -> Any:
    """As in PettingZoo's own board games, an illegal action ends the game, and costs its agent 1."""
    inner = Environment(rules, position, render_mode)
    ending_illegal_play = wrappers.TerminateIllegalWrapper(inner, illegal_reward=-1)
    return wrappers.OrderEnforcingWrapper(wrappers.AssertOutOfBoundsWrapper(ending_illegal_play))


class Environment(AECEnv[str, Observation, int]):
    metadata = {
        "name": "gala_v0",
        "render_modes": RENDER_MODES,
        "is_parallelizable": False,
        "render_fps": 2,
    }

    def __init__(
        self, rules: str = "gala", position: str | None = None, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"render_mode is one of {', '.join(RENDER_MODES)}, or None.")
        self._start = self.board = Board(rules, position)
        if self.board.outcome:
            raise ValueError("The game is over in that position.")
        self.render_mode = render_mode
        self.possible_agents = [side.value for side in Side]
        actions, shape = encoding.action_count(self.board.rules), encoding.shape_of(self.board.rules)
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_of(self, move: Move | str) -> int:
        """The action for a move that is legal now."""
        return encoding.action_of(self.board.rules, self.board.copy().push(move))

    def move_of(self, action: int) -> Move:
        if action not in self._legal:
            raise IllegalMove(f"The action {action} is not legal now.")
        return self._legal[action]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """The games have no chance in them, so the seed changes nothing."""
        self.board, self.agents = self._start.copy(), list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._follow_board()

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self.board.push(self.move_of(int(action)))
        self._follow_board()
        self._accumulate_rewards()

    def observe(self, agent: str) -> Observation:
        mask = np.zeros(encoding.action_count(self.board.rules), np.int8)
        mask[list(self._legal)] = agent == self.board.turn
        return {"observation": encoding.planes_of(self.board), "action_mask": mask}

    def render(self) -> Any:
        if self.render_mode == "human":
            print(self.board)
        if self.render_mode != "rgb_array":
            return str(self.board) if self.render_mode == "ansi" else None
        from PIL import Image

        from games.diagrams.png import as_png

        return np.array(Image.open(BytesIO(as_png(self.board.diagram()))).convert("RGB"))

    def close(self) -> None:
        """It holds no window or file. PettingZoo asks for this method of every environment that renders."""

    def _follow_board(self) -> None:
        board, outcome = self.board, self.board.outcome
        self._legal = {encoding.action_of(board.rules, move): move for move in board.legal_moves}
        self.agent_selection = board.turn.value
        winner = outcome and outcome.winner
        self.rewards = {agent: (1 if agent == winner else -1) if winner else 0 for agent in self.agents}
        self.terminations = dict.fromkeys(self.agents, outcome is not None)
        self.infos = {agent: {"reason": outcome.reason} if outcome else {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()
