"""The hidden field that makes a form act once: see games/web/common/submit_once.py."""

import secrets

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from games.web.common.submit_once import FIELD

register = template.Library()


@register.simple_tag
def form_key() -> SafeString:
    return format_html('<input type="hidden" name="{}" value="{}">', FIELD, secrets.token_urlsafe(16))
