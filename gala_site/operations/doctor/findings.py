"""What a check found."""

from dataclasses import dataclass
from enum import StrEnum

_LONGEST = 400


class Status(StrEnum):
    PASSED = "passed"
    FAILED = "failed"
    NOT_CHECKED = "not checked"


@dataclass(frozen=True)
class Finding:
    name: str
    status: Status
    detail: str  # what was seen
    advice: str = ""  # what to do; blank when it passed

    @property
    def has_passed(self) -> bool:
        return self.status == Status.PASSED


def passed(name: str, detail: str) -> Finding:
    return Finding(name, Status.PASSED, _one_line(detail))


def failed(name: str, detail: str, advice: str) -> Finding:
    return Finding(name, Status.FAILED, _one_line(detail), _one_line(advice))


def not_checked(name: str, detail: str, advice: str) -> Finding:
    return Finding(name, Status.NOT_CHECKED, _one_line(detail), _one_line(advice))


def needs(name: str, other: Finding) -> Finding:
    return not_checked(name, f"It depends on “{other.name}”.", "See to that first.")


def _one_line(text: str) -> str:
    """Cleans text quoted from other servers, which may hold line breaks and terminal control codes."""
    line = " ".join("".join(each if each.isprintable() else " " for each in text).split())[:_LONGEST]
    return line if line.endswith((".", "?", ".)")) else f"{line}."
