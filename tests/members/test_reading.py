"""A list gives the same members however a spreadsheet has saved it."""

import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.core.refusal import Refusal
from games.core.typed_text import real_name
from games.members import reading, writing
from games.members.reading import Row

CLEAN = "email,name\nj@example.org,Jürgen Müller\nm@example.org,María Núñez\n"
PEOPLE = [("j@example.org", "Jürgen Müller"), ("m@example.org", "María Núñez")]
SHAPES = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "windows": CLEAN.replace("\n", "\r\n"),
    "old mac": CLEAN.replace("\n", "\r"),
    "title": "Members, by e-mail;;\n;;\n" + CLEAN.replace(",", ";"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "empty rows": CLEAN.replace("\n", "\n\n , \n"),
    "spaces": CLEAN.replace(",", " \u00a0, ").replace("\n", " \n"),
    "other order": 'Nr;NAME;Tel;E-Mail\n1;"Jürgen  Müller";;j@example.org\n2;María Núñez;5;m@example.org;;',
    "two names": "Name,Vorname,E-Mail-Adresse\nMüller,Jürgen,j@example.org\nNúñez,María,m@example.org",
    "spanish": "Nombre,Apellidos,Correo electrónico\nJürgen,Müller,j@example.org\nMaría,Núñez,m@example.org",
    "finnish": CLEAN.replace("email,name", "Sähköposti (koti),Nimi"),
    "repeated header": CLEAN.replace("m@", "email,name\nm@"),
    "notes": 'email,name,notes\nj@example.org,Jürgen Müller,"paid;\nask k@example.org"\nm@example.org,María Núñez',
    "no header": "Jürgen Müller\tj@example.org\nm@example.org\tMaría Núñez",
    "from a mail": '"Jürgen Müller" <j@example.org>,\nMaría Núñez <mailto:m@example.org>',
    "loose accents": CLEAN.replace("ü", "u\u0308"),
}


def people(content):
    return [(row.email, row.name) for row in reading.read(reading.text_of(io.BytesIO(content)))]


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_gives_the_same_people(shape):
    assert people(SHAPES[shape].encode()) == PEOPLE


@pytest.mark.parametrize("charset", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["Jürgen Müller", "Päivi Öhman", "Zoë Weiß", "Šárka", "É", "Seán O’Brien"])
def test_the_charsets_that_spreadsheets_write(charset, name):
    assert people(f"email,name\na@example.org,{name}\n".encode(charset)) == [("a@example.org", name)]


@pytest.mark.parametrize("name", ["山田 太郎", "Мария Иванова", "محمد علي", "प्रिया", "Nguyễn Thị", "李"])
def test_names_in_any_script(name):
    assert people(f"email,name\na@example.org,{name}\n".encode()) == [("a@example.org", name)]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "no e-mail address"),
        (b"name,phone\nAnn,123", "no e-mail address"),
        (b"PK\x03\x04...", "Save it as CSV"),
        (b"email\na@b.org\0", "CSV UTF-8"),
        (b"email,name,E-Mail\na@b.org,A,c@d.org", "mean the same"),
        (b'email,name\na@b.org,"Ann\nc@d.org,Cy\n', "Row 2 opens a quotation mark"),
        (b"Ann,Lee,a@b.org", "Put headings above"),
        (b"email\n" + b"a@b.org\n" * 5001, "5000 rows"),
        (b"a" * (reading.MAX_BYTES + 1), "3 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_with_its_cause(content, cause):
    with pytest.raises(Refusal, match=cause):
        people(content)


def test_rows_are_numbered_as_in_the_spreadsheet():
    assert [row.number for row in reading.read('Title\n\nemail,name\na@b.org,"A\nB"\n\nc@d.org,C')] == [4, 6]


@pytest.mark.parametrize(
    ("name", "cell"),
    [
        ("=1+1", "'=1+1"),
        ("@a", "'@a"),
        ("-a", "'-a"),
        ("+49", "'+49"),
        ("a;=1", "a;'=1"),
        ("007", "'007"),
        ("1-2", "'1-2"),
        ("'t Hart", "'t Hart"),
    ],
)
def test_a_name_stays_text_in_a_spreadsheet(name, cell):
    assert writing.as_csv([Row(2, "a@b.org", name)]).splitlines()[1] == f"a@b.org,{cell},,"


@given(st.text("=+-@'\",; \t1e.aü＝<>|", max_size=8).map(real_name))
def test_any_name_comes_back_unchanged(name):
    rows = [Row(2, "+a@b.org", name, "007", "de")]
    assert reading.read(writing.as_csv(rows)) == rows


def test_no_row_with_a_person_is_dropped_in_silence():
    rows = reading.read("early@b.org,Early\nemail,name\n,Mail\na@b.org,A")
    assert [(row.name, row.fault) for row in rows] == [
        ("Early", "The row stands above the headings."),
        ("Mail", ""),
        ("A", ""),
    ]
