"""Records: written as PGN, and read from PGN or from a bare list of moves."""

import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from games.rules import RULE_SETS
from games.rules.errors import MalformedRecord
from games.rules.notation import DASHES, normalized
from games.rules.position import Position
from games.rules.replay import Replay
from games.rules.rule_set import RuleSet
from games.rules.words import gettext as _

MAX_RECORD_BYTES = 1024 * 1024
# Characters before the first move. The search for that move is slow, so it is bounded.
MAX_HEAD = 10_000

_TAG = re.compile(r'\[\s*([a-z]\w{0,40})\s*["“”](.{0,400}?)["“”]\s*\]', re.IGNORECASE)
_LONGEST_TAG = 450
_SQUARE = r"[a-z][0-9]{1,2}(?![0-9])"
_DASH = rf"[{DASHES}]{{1,3}}>?"
# Between moves there are spaces too, so a route goes on only over a dash.
_MOVE = rf"[a-z]??{_SQUARE} ?(?:{_DASH}|[x×:>→*]|to)? ?{_SQUARE}(?: ?{_DASH} ?{_SQUARE}|x{_SQUARE}){{0,12}}"
# Annotators' signs, such as = +/- ± ∓ ⩲ ∞ □ ⇆: those in ASCII, then Unicode's arrows, operators and shapes.
SIGNS = r"!?+\#=/~<>&^_|±×÷«»†‡Δ\u2190-\u23ff\u25a0-\u25ff\u27c0-\u27ff\u2900-\u2bff\ufe0f"
_TOKEN = re.compile(
    rf"""(?P<comment>\{{[^}}]*\}}?|;[^\n]*|^%[^\n]*)
       | (?P<tag>\[[^\n\]]*\]?) | (?P<open>\() | (?P<close>\))
       | (?P<result>1[{DASHES}]0|0[{DASHES}]1|1[/⁄]2[{DASHES}]1[/⁄]2|\*)
       | (?P<move>{_MOVE.replace(" ", "[ ]")})
       | (?P<filler>[0-9]+(?:\.[0-9]+|[.)]*)|\$[0-9]+|[{DASHES}.,•{SIGNS}]+|(?:t?n|rr)\b|gala!
                    |[krbptwc](?=[ ]{_SQUARE}))
       | (?P<word>[^\s{{}}()]+|\}})""",
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
_FIRST_MOVE = re.compile(
    rf"^ ?(?:\{{|1 ?[.)] ?(?:\. ?)*[a-z]?{_SQUARE}|(?:[0-9]+[ .),;]+|[-•] )?(?:[a-z] )?{_MOVE})", re.I | re.M
)
_LABEL = re.compile(r"^[^\W\d]{1,20}: ?(?=1 ?[.)])", re.M)  # "Moves: 1. ..."
_ODD_NUMBER = re.compile(r"\(([0-9]{1,4})\)|(?<!\S)([0-9]{1,4}): ")


class Record(NamedTuple):
    replay: Replay
    has_more_games: bool


def write(
    tags: Mapping[str, str], moves: Sequence[str], comment: str = "", *, black_starts: bool = False
) -> str:
    """The comment stands after the last move."""
    # A number is tied to its move with a no-break space while the lines are broken.
    words = [
        move if ply % 2 else f"{ply // 2 + 1}.\xa0{move}" for ply, move in enumerate(moves, black_starts)
    ]
    if black_starts and words:
        words[0] = f"1...\xa0{words[0]}"
    if comment:
        # PGN has no escapes in a comment: "}" would end it, and "%" can hide a line.
        words.append("{" + " ".join(re.sub("[{}%]", "", comment).split()) + "}")
    body = textwrap.fill(" ".join([*words, tags["Result"]]), 79, break_on_hyphens=False)
    return f"{write_tags(tags)}\n{body}\n\n".replace("\xa0", " ")


def write_tags(tags: Mapping[str, str]) -> str:
    return "".join(f'[{name} "{_escaped(value)}"]\n' for name, value in tags.items())


def read(text: str, rules: RuleSet, start: Position | None = None) -> Record:
    """The main line of the first game in a text."""
    tags, movetext, replay = read_head(text, rules, start)
    main_line = _main_line(movetext)
    for kind, word in main_line:
        if kind == "tag" and not replay.moves and len(text) > MAX_HEAD:
            raise _long_head()  # the first move is below a long comment, past the limit
        if kind in ("result", "tag"):
            return Record(replay, kind == "tag" or any(later == "move" for later, _unused in main_line))
        replay.play(word)
    if not (tags or replay.moves or (start and not text.strip())):
        raise no_move()
    return Record(replay, False)


def read_head(text: str, rules: RuleSet, start: Position | None) -> tuple[dict[str, str], str, Replay]:
    """The tags, the text after them, and the start. The tags come before what is given."""
    tags, movetext = _split(_plain(text))
    folded = {name.lower(): value for name, value in tags.items()}
    if variant := folded.get("variant"):
        rules, start = _rules_named(variant), None if start == rules.start() else start
    return tags, movetext, Replay(rules, rules.parse_position(folded.get("fen") or str(start or rules.setup)))


def tokens(movetext: str) -> Iterator[tuple[str, str]]:
    """Each with its kind, which is the name of a group in `_TOKEN`."""
    for token in _TOKEN.finditer(movetext):
        kind = str(token.lastgroup)
        if kind == "comment" and token[0].startswith("{") and not token[0].endswith("}"):
            raise MalformedRecord(_("A comment is opened with { and never closed."))
        yield "word" if kind == "tag" and not _TAG.match(token[0]) else kind, token[0]


def no_move() -> MalformedRecord:
    return MalformedRecord(_("There is no move in that text. Write moves as in 1. b3-d5 a7-b6."))


def _escaped(value: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", " ".join(value.split()))


def _plain(text: str) -> str:
    text = normalized(text)
    if len(text) > 1.1 * MAX_RECORD_BYTES:  # normalising can turn one character into eighteen
        raise MalformedRecord(_("A record may have at most 1 MB."))
    lines = text.replace("\ufeff", "").replace("\u200b", "").splitlines()
    spaced = "\n".join(" ".join(line.split()) for line in lines)
    return _ODD_NUMBER.sub(r"\1\2. ", _LABEL.sub("", spaced))


def _split(text: str) -> tuple[dict[str, str], str]:
    """The tags, and the text after them. Whatever stands above the tags or the first move is a title."""
    tag, first_move = _TAG.search(text, 0, MAX_HEAD), _FIRST_MOVE.search(text, 0, MAX_HEAD)
    if not (tag or first_move) and len(text) > MAX_HEAD:
        raise _long_head()
    if tag is None or (first_move and first_move[0] != "{" and first_move.start() < tag.start()):
        moves = text[_start_of_list(text, first_move.start() if first_move else len(text)) :]
        # In PGN a semicolon begins a comment. In a list without move numbers, it parts the moves.
        return {}, moves if re.search(r"\b1 ?[.)]", moves[:4]) or "{" in moves else moves.replace(";", ",")
    tags, end = {}, tag.start()
    while tag and not re.sub(r"(?m)^[;%].*|\{[^{}]*\}", "", text[end : tag.start()]).strip():
        tags[tag[1]], end = tag[2].strip(), tag.end()
        if end > MAX_HEAD:
            raise _long_head()
        tag = _TAG.search(text, end, MAX_HEAD + _LONGEST_TAG)
    return tags, text[end:]


def _long_head() -> MalformedRecord:
    return MalformedRecord(
        _("A record's moves must begin within its first {most} characters.").format(most=MAX_HEAD)
    )


def _start_of_list(text: str, first_sound_line: int) -> int:
    """Where the moves begin.

    An earlier line that holds a move is the beginning, unless the numbering starts below it.
    """
    earlier = re.compile(rf"\b{_MOVE}", re.I).search(text, 0, first_sound_line)
    if earlier is None or re.match(r"\{|1\b", text[first_sound_line:].lstrip()):
        return first_sound_line
    return text.rfind("\n", 0, earlier.start()) + 1


def _main_line(movetext: str) -> Iterator[tuple[str, str]]:
    """Without comments, move numbers and variations."""
    depth = 0
    for kind, word in tokens(movetext):
        if kind in ("open", "close"):
            depth = max(0, depth + (1 if kind == "open" else -1))
        elif kind not in ("comment", "filler") and not depth:
            yield kind, word
    if depth:
        raise MalformedRecord(_("A variation is opened with ( and never closed."))


def _rules_named(name: str) -> RuleSet:
    wanted = re.sub(r"\W", "", name.lower())
    for rules in RULE_SETS.values():
        if wanted in (re.sub(r"\W", "", each.lower()) for each in (rules.id, rules.english_name)):
            return rules
    raise MalformedRecord(
        _("The Variant tag must be one of {games}, not “{name}”.").format(
            games=", ".join(RULE_SETS), name=name[:40]
        )
    )
