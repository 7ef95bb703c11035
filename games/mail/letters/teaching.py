"""What somebody who never opens the site needs to know."""

from django.template.loader import render_to_string

from games.rules.rule_set import RuleSet

HOW_TO_MOVE = (
    "To move, reply with the two squares on a line of their own, without brackets. "
    "Reply [help] for everything else that works by mail."
)

COMMANDS = [
    "Put each of these on a line of its own, above or below the quoted mail, and leave out the brackets.",
    "[b3-d5] plays a move: the square it starts on and the one it ends on.\n"
    "[say] and then your words sends them to your opponent.\n"
    "[board] sends you the position and the legal moves.\n"
    "[draw] offers one, and [accept] or [decline] answers what your opponent has offered.\n"
    "if [a7-b6] then [a4-b5] is a conditional move: your answer, decided in advance.\n"
    "[vacation] and a number pauses your clocks for so many days; with 0 you are back.\n"
    "[resign] gives up the game, after asking once more.\n"
    "[help] sends this list.",
    "If one line of a reply cannot be carried out, none is, and you are told why.",
]


def primer(rules: RuleSet) -> list[str]:
    return render_to_string(f"mail/primers/{rules.family}.txt", {"rules": rules}).strip().split("\n\n")
