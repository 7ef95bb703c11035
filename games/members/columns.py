"""The columns of a member list, by the headings that people give them in the site's languages."""

import re
import unicodedata
from enum import StrEnum

_LONGEST_HEADING = 60


class Column(StrEnum):
    EMAIL = "email"
    NAME = "name"
    FIRST_NAME = "first name"
    LAST_NAME = "last name"
    USERNAME = "username"
    LANGUAGE = "language"


# In lower case, and without accents, spaces and punctuation.
_HEADINGS = {
    Column.EMAIL: """email mail emailaddress mailaddress emails emailadresse mailadresse correo
        correoelectronico direcciondecorreo direcciondecorreoelectronico sahkoposti sahkopostiosoite""",
    Column.NAME: """name fullname realname member membername mitglied vollstandigername vorundnachname
        nombre nombrecompleto nombreyapellidos socio nimi kokonimi jasen""",
    Column.FIRST_NAME: "firstname givenname forename vorname nombredepila etunimi",
    Column.LAST_NAME: "lastname surname familyname nachname familienname apellido apellidos sukunimi",
    Column.USERNAME: """username user login nickname benutzername nutzername usuario nombredeusuario
        kayttajanimi kayttajatunnus""",
    Column.LANGUAGE: "language sprache idioma kieli",
}
_COLUMNS = {heading: column for column, headings in _HEADINGS.items() for heading in headings.split()}


def column_headed(cell: str) -> Column | None:
    if "@" in cell or len(cell.strip()) > _LONGEST_HEADING:
        return None
    without_remark = cell.partition("(")[0]  # as in "E-Mail (private)"
    return _COLUMNS.get(re.sub(r"[\W_]", "", unicodedata.normalize("NFKD", without_remark).casefold()))
