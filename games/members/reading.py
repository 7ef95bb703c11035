"""Reads a list of members as spreadsheets save it, or as somebody pastes it. It judges no row."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from typing import IO

import charset_normalizer
from django.utils.translation import gettext as _

from games.core.refusal import Refusal
from games.core.typed_text import one_line, real_name
from games.members.cells import unguarded
from games.members.columns import Column, column_headed

MAX_ROWS = 5000
MAX_BYTES = 3 * 1024 * 1024
MAX_LINES = 100_000  # a spreadsheet may save many empty rows below the last one
MAX_COLUMNS = 500  # later ones are not read
HEADER_WITHIN = 20  # rows that are not empty

_LONGEST_CELL = 300  # longer than anything valid, so the rest need not be read
_SEPARATORS = "\t;,|"
_CHARSETS = ["utf_8", "utf_16", "cp1252"]
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")  # .xlsx, .ods and .numbers; .xls
_NAME_AND_ADDRESS = re.compile(r"([^<>]*)<([^<>]*)>")

Record = tuple[int, list[str]]  # a row's number, as a spreadsheet shows it, and its cells


@dataclass
class Row:
    number: int
    email: str
    name: str = ""
    username: str = ""
    language: str = ""
    fault: str = ""  # why its cells may not mean what the headings say


def text_of(file: IO[bytes]) -> str:
    content = file.read(MAX_BYTES + 1)
    _check_size(len(content))
    if content.startswith(_WORKBOOKS):
        raise _unreadable(
            _("That is a spreadsheet's own format. Save it as CSV, or copy its cells and paste them.")
        )
    decoded = charset_normalizer.from_bytes(content, cp_isolation=_CHARSETS, threshold=1).best()
    if decoded is None:
        raise _unreadable(_("That is not text that can be read. Save the list as “CSV UTF-8”."))
    return str(decoded)


def read(text: str) -> list[Row]:
    _check_size(len(text))
    if "\0" in text:
        raise _unreadable(_("That is not text that can be read. Save the list as “CSV UTF-8”."))
    text = text.lstrip("\ufeff").rstrip("\x1a")
    separator, header = _find_header(text)
    records = _records(text, separator)
    if header:
        # Titles are dropped, and so is the header itself, which a printed list repeats on every page.
        records = (
            (number, cells)
            for number, cells in records
            if cells != header[1] and (number > header[0] or "@" in "".join(cells))
        )
    body = list(islice(records, MAX_ROWS + 1))
    if len(body) > MAX_ROWS:
        raise _too_many_rows()
    columns = _columns(header[1]) if header else {}
    rows = [_under(header, columns, each) if header else _bare(each) for each in body]
    if not any("@" in row.email for row in rows):
        raise _unreadable(_("The list holds no e-mail address."))
    return rows


def _find_header(text: str) -> tuple[str, Record | None]:
    """The separator under which a header names the most columns, and that header.

    Without a header, it is the separator that the rows with an address use most.
    """
    found = [
        (sum(column_headed(cell) is not None for cell in record[1]), len(record[1]), separator, record)
        for separator in _SEPARATORS
        for record in _top_records(text, separator)
        if _is_header(record[1])
    ]
    if found:
        return max(found, key=lambda each: each[:2])[2:]
    lines = list(islice((line for line in io.StringIO(text, newline=None) if "@" in line), HEADER_WITHIN))
    return max(_SEPARATORS, key=lambda separator: sum(separator in line for line in lines)), None


def _top_records(text: str, separator: str) -> Iterator[Record]:
    try:
        yield from islice(_records(text, separator), HEADER_WITHIN)
    except Refusal:
        return  # perhaps only under this separator. Under the right one, it is raised again later


def _records(text: str, separator: str) -> Iterator[Record]:
    """The rows that are not empty."""
    rows = csv.reader(io.StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    number = 0
    try:
        for number, row in enumerate(rows, 1):
            cells = row[:MAX_COLUMNS]
            if number > MAX_LINES:
                raise _too_many_rows()
            if "".join(cells).strip():
                if any(_has_swallowed_rows(cell, separator) for cell in cells if "\n" in cell):
                    raise _unclosed_quote(number)
                yield number, cells
    except csv.Error:  # a cell of over 128 kB
        raise _unclosed_quote(number + 1) from None


def _has_swallowed_rows(cell: str, separator: str) -> bool:
    """Whether a quotation mark that was never closed has made the following members part of this cell."""
    lines = cell.split("\n")[1:]
    return any("@" in line and (separator in line or cell.endswith("\n")) for line in lines)


def _is_header(cells: list[str]) -> bool:
    return "@" not in "".join(cells) and any(column_headed(cell) is Column.EMAIL for cell in cells if cell)


def _columns(headings: list[str]) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    for index, heading in enumerate(headings):
        if (column := column_headed(heading)) in columns:
            message = _("The columns “{one}” and “{other}” mean the same. Delete or rename one of them.")
            raise _unreadable(message.format(one=_clean(headings[columns[column]]), other=_clean(heading)))
        if column:
            columns[column] = index
    return columns


def _under(header: Record, columns: dict[Column, int], record: Record) -> Row:
    number, cells = record
    values = dict.fromkeys(Column, "")
    values |= {column: _clean(cells[index]) for column, index in columns.items() if index < len(cells)}
    first, name, last = values[Column.FIRST_NAME], values[Column.NAME], values[Column.LAST_NAME]
    # Beside only a first name, "Name" means the last name, and the other way round.
    parts = [name] if name and first and last else [first, name, last]
    name_by_address, email = _split_address(values[Column.EMAIL])
    return Row(
        number,
        email,
        real_name(" ".join(parts)) or name_by_address,
        values[Column.USERNAME],
        values[Column.LANGUAGE],
        _misfit(header, record),
    )


def _misfit(header: Record, record: Record) -> str:
    if record[0] < header[0]:
        return _("The row stands above the headings.")
    if "".join(record[1][len(header[1]) :]).strip():
        return _("The row has more cells than there are headings. Is there a stray comma?")
    return ""


def _bare(record: Record) -> Row:
    """A row of a list without a header: an address, and perhaps a name."""
    number, cells = record
    filled = [_clean(cell) for cell in islice(filter(str.strip, cells), 3)]
    addresses, others = [cell for cell in filled if "@" in cell], [cell for cell in filled if "@" not in cell]
    if len(addresses) > 1 or (addresses and len(others) > 1):
        message = _(
            "It is not clear what the cells of row {number} mean. "
            "Put headings above them, such as “email” and “name”."
        )
        raise _unreadable(message.format(number=number))
    name_by_address, email = _split_address("".join(addresses))
    return Row(number, email, real_name(" ".join([*others, name_by_address])))


def _split_address(cell: str) -> tuple[str, str]:
    """The name and the address in a cell, which may be copied from a mail program or be a link."""
    match = _NAME_AND_ADDRESS.fullmatch(cell)
    name, address = match.groups() if match else ("", cell)
    return real_name(name.strip(' "')), re.sub("(?i)^mailto:", "", address.strip(" ;,"))


def _clean(cell: str) -> str:
    text = cell.strip()[:_LONGEST_CELL]
    return unguarded(" ".join(text.split()) if text.isprintable() else one_line(text))


def _check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise Refusal("too_large", _("A list may have at most {most} MB.").format(most=MAX_BYTES // 1024**2))


def _too_many_rows() -> Refusal:
    return _unreadable(_("A list may have at most {most} rows. Split it in parts.").format(most=MAX_ROWS))


def _unclosed_quote(number: int) -> Refusal:
    return _unreadable(_("Row {number} opens a quotation mark and does not close it.").format(number=number))


def _unreadable(reason: str) -> Refusal:
    return Refusal("invalid_request", reason)
