"""The form fields for what a user writes: a text, or a name for something or for themselves."""

from typing import Any

from django import forms

from games.core.typed_text import one_line, real_name


class TextField(forms.CharField):
    def to_python(self, value: Any) -> str:
        """A browser counts a line break as one character, and sends it as two."""
        return (super().to_python(value) or "").replace("\r\n", "\n")


class NameField(TextField):
    def to_python(self, value: Any) -> str:
        text = super().to_python(value)
        is_too_long = self.max_length is not None and len(text) > self.max_length
        return text if is_too_long else one_line(text)


class RealNameField(NameField):
    """A line that a person writes of themselves, in any script. It may be empty."""

    def __init__(self, **options: Any) -> None:
        super().__init__(required=False, widget=forms.TextInput({"dir": "auto"}), **options)

    def clean(self, value: Any) -> str:
        return real_name(super().clean(value))
