"""Short forms of names, for the heads of a crosstable."""

SHORTEST, LONGEST = 3, 5


def abbreviations(names: list[str]) -> list[str]:
    """Each differs from all others: by its start where that is short enough, and otherwise by a number."""
    folded = [name.lower() for name in names]
    heads, numbered = [], dict.fromkeys((name[:SHORTEST] for name in folded), 0)
    for name in names:
        starts = (name[:length] for length in range(SHORTEST, LONGEST + 1))
        head = next((start for start in starts if _is_unique(start, name, folded)), None)
        if head is None:
            numbered[name[:SHORTEST].lower()] += 1
            head = f"{name[:SHORTEST]}·{numbered[name[:SHORTEST].lower()]}"
        heads.append(head)
    return heads


def _is_unique(start: str, name: str, folded: list[str]) -> bool:
    return start == name or sum(other.startswith(start.lower()) for other in folded) == 1
