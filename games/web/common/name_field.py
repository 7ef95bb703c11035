"""The form field for a name that a user gives to something."""

from typing import Any

from django import forms

from games.core.typed_text import one_line


class NameField(forms.CharField):
    def to_python(self, value: Any) -> str:
        text = super().to_python(value) or ""
        is_too_long = self.max_length is not None and len(text) > self.max_length
        return text if is_too_long else one_line(text)
