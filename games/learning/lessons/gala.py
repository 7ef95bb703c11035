"""The lessons of Gala, in their order."""

from django.utils.translation import gettext_lazy as _

from games.learning.lessons.goals import (
    AttackKing,
    Capture,
    CaptureKing,
    Defend,
    Force,
    Goal,
    Miss,
    Reach,
    Turn,
    Win,
)
from games.learning.lessons.lesson import Lesson, Step
from games.rules.gala.board import CROSS
from games.rules.move import Move


class EnterCross(Goal):
    def miss(self, turn: Turn, move: Move) -> Miss | None:
        if move.target in CROSS:
            return None
        return Miss(str(_("That piece is still in its pale corner. Take one over a thick line.")))


LESSONS = (
    Lesson(
        "gala-lines",
        _("The lines and the cross"),
        steps=(
            Step(
                _(
                    "You are White. Thick lines part the four pale corners from the green cross. Tap a "
                    "piece, then a dot, to move it into the cross."
                ),
                EnterCross(),
            ),
        ),
        conclusion=_(
            "Those lines rule the game: pieces turn there, and almost every capture must cross one."
        ),
    ),
    Lesson(
        "gala-pawn",
        _("The pawn"),
        pieces="Ka1 Kj1 Pa4 Pb3 Pc2 Pd1 ka10 kj10 pb6",
        steps=(
            Step(
                _(
                    "In its own corner a pawn steps diagonally toward the middle. The two middle pawns "
                    "may start with two steps. Move one to d5."
                ),
                Reach("d5"),
                marked="d5",
                reply="b6-c6",
            ),
            Step(
                _(
                    "Once across a line, a pawn steps and captures in any direction, even backward. "
                    "Capture the black pawn."
                ),
                Capture(),
            ),
        ),
        conclusion=_("A pawn is weak in its own corner and strong outside it, so bring yours out early."),
    ),
    Lesson(
        "gala-king",
        _("The king"),
        pieces="Kd3 Kj1 ka10 kj10 rc2 be3",
        steps=(
            Step(
                _(
                    "A king steps one square in any direction, but it captures only with a step over a "
                    "line. Take the one piece that it can."
                ),
                Capture(),
            ),
        ),
        conclusion=_(
            "You have two kings. Bring both into the golden centre, or capture both of Black's, and you win."
        ),
    ),
    Lesson(
        "gala-rook",
        _("The rook"),
        pieces="Ka1 Kj1 Rb2 ka10 kj10 pf3 pj5",
        steps=(
            Step(
                _(
                    "In a corner a rook slides straight. On the first square over a line it may turn and "
                    "go one diagonal step. Take the pawn on f3."
                ),
                Capture(),
                marked="f3",
                reply="j5-j4",
            ),
            Step(
                _(
                    "In the cross it slides diagonally. If its very first step crosses a line, it turns "
                    "and slides as far as it likes. Take the pawn."
                ),
                Capture(),
                marked="j4",
            ),
        ),
        conclusion=_("Straight in a corner, diagonal in the cross, and strongest next to a line."),
    ),
    Lesson(
        "gala-bishop",
        _("The bishop"),
        pieces="Ka1 Ka4 Bb1 ka10 kj10 pf4 ri1",
        steps=(
            Step(
                _(
                    "A bishop is the rook's opposite: diagonal in a corner, straight in the cross. Slide "
                    "over the line, turn, and take the pawn on f4."
                ),
                Capture(),
                marked="f4",
                reply="i1-i2",
            ),
            Step(
                _(
                    "Now it stands next to a line, so it may slide far after turning. Step over the line "
                    "and take the rook."
                ),
                Capture(),
                marked="i2",
            ),
        ),
        conclusion=_("Rooks and bishops never jump, and never cross two lines in one move."),
    ),
    Lesson(
        "gala-captures",
        _("What can be captured?"),
        pieces="Ka1 Kj1 Rc3 Bf2 ka10 kj10 ba3 rg2 bf8 pb6",
        steps=(
            Step(
                _(
                    "Rooks and bishops capture only after crossing a line. Four black pieces seem within "
                    "reach, but you can take just one. Try them."
                ),
                Capture(),
                marked="a3 g2 f8 b6",
            ),
        ),
        conclusion=_(
            "The rook on g2 was the one exception: a bishop cannot capture with a single straight step "
            "out of the cross."
        ),
    ),
    Lesson(
        "gala-attack",
        _("Attack a king"),
        pieces="Ka1 Kj1 Rd4 ka10 ki7 pa7",
        steps=(
            Step(
                _(
                    "A move that threatens to capture a king is announced with “Gala!”. Move your rook so "
                    "that it attacks the king on i7."
                ),
                AttackKing(),
                marked="i7",
                reply="a7-b6",
            ),
            Step(
                _(
                    "Gala! Nobody has to answer it, and Black has not. A king is captured like any other "
                    "piece: take it."
                ),
                CaptureKing(),
            ),
        ),
        conclusion=_(
            "With one king Black can no longer win. Capture the other one too, and the game is yours."
        ),
    ),
    Lesson(
        "gala-defend",
        _("Save your king"),
        pieces="Kb2 Kj1 Pb3 Pa4 ka10 kj10 rg5",
        lead_in="g5-e3",
        steps=(
            Step(
                _(
                    "Gala! Your king on b2 is attacked round a corner. Tap the black rook to see where it "
                    "can go. Then save the king."
                ),
                Defend(),
            ),
        ),
        conclusion=_(
            "Before each move, tap the enemy pieces near your kings. Attacks round a corner are easy to miss."
        ),
    ),
    Lesson(
        "gala-leap",
        _("The king's leap"),
        pieces="Ke5 Kj1 ka10 kj10 pd5 pf5",
        steps=(
            Step(
                _(
                    "No step escapes these pawns. But from the centre a king may leap to any free square "
                    "that is empty in the set-up. Leap to safety."
                ),
                Defend(),
            ),
        ),
        conclusion=_("A leap passes over everything, but it captures nothing."),
    ),
    Lesson(
        "gala-centre",
        _("Both kings to the centre"),
        pieces="Ke5 Kh3 Pd5 Pg6 kb9 kj10 pa7",
        steps=(
            Step(
                _(
                    "Two kings in the golden centre win at once. One of yours is there already. Bring the "
                    "other one closer."
                ),
                Reach("g4", origin="h3"),
                marked="g4",
                reply="b9-c8",
            ),
            Step(_("Black is too late. Win the game."), Win()),
        ),
        conclusion=_("You win! In a real game, send pawns ahead to guard the kings' way."),
    ),
    Lesson(
        "gala-one-king",
        _("One king cannot win"),
        pieces="Kj1 Bb1 Rh2 ke5 kh8",
        lead_in="h8-g7",
        steps=(
            Step(
                _(
                    "You have lost a king, so you cannot win, and Black is about to. But one king each is "
                    "a draw. Save the game."
                ),
                CaptureKing(),
            ),
        ),
        conclusion=_("A draw. So fight on when you lose a king, and guard both of yours when you are ahead."),
    ),
    Lesson(
        "gala-fork",
        _("Two kings at once"),
        pieces="Ka1 Kj1 Bd2 kc9 kh7 pa7 pj7",
        steps=(
            Step(
                _(
                    "Black can save only one king in a move. Find the square from which your bishop "
                    "attacks both."
                ),
                Force(Turn.king_capture),
                reply="c9-b9",
            ),
            Step(_("One king has fled. Capture the other."), CaptureKing()),
        ),
        conclusion=_("That is a fork. Watch for Black's, too."),
    ),
)
