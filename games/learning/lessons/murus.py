"""The lessons of Murus Gallicus, in their order."""

from django.utils.translation import gettext_lazy as _

from games.learning.lessons.goals import BuildTowers, Capture, Defend, Force, Reach, Stalemate, Turn, Win
from games.learning.lessons.lesson import Lesson, Step

LESSONS = (
    Lesson(
        "murus-distribute",
        _("Topple a tower"),
        steps=(
            Step(
                _(
                    "You are White. A tower topples straight or diagonally: its two stones land on the "
                    "next two squares. Tap a tower, then d3."
                ),
                Reach("d3"),
                marked="d3",
            ),
        ),
        conclusion=_("That is called distributing. Each single stone is a wall, and a wall never moves."),
    ),
    Lesson(
        "murus-tower",
        _("From wall to tower"),
        lead_in="d1-d3 e7-e5",
        steps=(
            Step(
                _("A stone that lands on your own wall makes a new tower, which can move again. Build one."),
                BuildTowers(1),
            ),
        ),
        conclusion=_("This is how you advance: lay walls, then build towers on them."),
    ),
    Lesson(
        "murus-two-towers",
        _("Two towers for one"),
        pieces="Ta1 Tb1 Tf1 Th1 Wc3 Wd2 Wd3 We2 ta7 tc7 tf7 th7 wd6 wd5 we6 we5",
        steps=(
            Step(
                _(
                    "Every move uses up a tower, so the best moves build new ones. Find the move that "
                    "builds two."
                ),
                BuildTowers(2),
            ),
        ),
        conclusion=_("One tower became two. Keep your walls in rows, and you will not run out of moves."),
    ),
    Lesson(
        "murus-blocked",
        _("Blocked ways"),
        pieces="Td3 Ta1 Th1 tc4 wd5 ta7 th7",
        steps=(
            Step(
                _(
                    "Both squares must be empty or hold your own walls. Any tower blocks the way, and so "
                    "does an enemy wall. Get from d3 to rank 5."
                ),
                Reach("b5 d5 f5", origin="d3"),
                marked="b5 d5 f5",
            ),
        ),
        conclusion=_("Black's stones blocked two of the three ways. Yours block Black in the same way."),
    ),
    Lesson(
        "murus-sacrifice",
        _("The sacrifice"),
        pieces="Td3 Ta1 Th1 tc4 we4 ta7 th7",
        steps=(
            Step(
                _(
                    "A tower may give up one stone to remove an enemy wall next to it. Tap your tower on "
                    "d3, then the stone that it can remove."
                ),
                Capture(),
            ),
        ),
        conclusion=_("Your tower is now a wall. You never have to sacrifice, and towers cannot be removed."),
    ),
    Lesson(
        "murus-breakthrough",
        _("Break through"),
        pieces="Td5 Wd4 Tb1 Tg1 ta7 td7 th7 wc6 wf5",
        steps=(
            Step(_("You win as soon as one of your stones reaches the far rank. Find the open way."), Win()),
        ),
        conclusion=_("You win! A tower on rank 5 has up to three ways to the far rank."),
    ),
    Lesson(
        "murus-defend",
        _("Stop a breakthrough"),
        pieces="Ta1 Tc1 We1 Th2 Wb3 te5 we3 tb7 tg7",
        lead_in="e5-e3",
        steps=(
            Step(
                _(
                    "Black has built a tower on e3, two squares from your first rank. Tap it to see where "
                    "it can go. Then block the open way."
                ),
                Defend(),
            ),
        ),
        conclusion=_("One stone in the way is enough. Check every enemy tower that reaches rank 3."),
    ),
    Lesson(
        "murus-stalemate",
        _("No move left"),
        pieces="Wa4 Wc6 Tc2 Tg2 Wf3 ta6 wd7 we6 wf6 wg5",
        steps=(
            Step(
                _(
                    "You also win if your opponent cannot move. Black's last tower has one way left. "
                    "Close it."
                ),
                Stalemate(),
            ),
        ),
        conclusion=_("You win! It can happen to you too, so always keep a few towers."),
    ),
    Lesson(
        "murus-double-threat",
        _("The double threat"),
        pieces="Td3 Wd5 Tb1 Tg1 Wg3 ta7 wd7 th7 wh5",
        steps=(
            Step(
                _("One threat can be blocked. Build a tower that has two open ways to the far rank."),
                Force(Turn.winning_move),
                reply="h7-f7",
            ),
            Step(_("Black has closed one way. Take the other."), Win()),
        ),
        conclusion=_("You win! A wall on rank 5, with a tower ready to land on it, is a real danger."),
    ),
    Lesson(
        "murus-foresee",
        _("See it coming"),
        pieces="Ta1 We1 Td3 Th1 Wb3 te5 we3 tb7 tg7",
        steps=(
            Step(
                _(
                    "Now Black has that plan: to topple e5 onto the wall on e3, and threaten twice. Stop "
                    "it while there is time."
                ),
                Defend(looks_ahead=True),
                marked="e3",
            ),
        ),
        conclusion=_("Remove such a wall, or block a way early."),
    ),
)
