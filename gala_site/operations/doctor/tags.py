"""The `name=value; name=value` lists of DKIM and DMARC."""


def parse(text: str) -> dict[str, str]:
    pairs = ("".join(part.split()).partition("=") for part in text.split(";"))
    return {name: value for name, _, value in pairs if name}
