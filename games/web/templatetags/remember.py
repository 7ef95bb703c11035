"""Template tags that keep what they render, by the language and by every value that it can depend on.

A kept part is rendered with those values and no others, so it is never stale and never somebody else's.
All templates have these tags.
"""

from collections.abc import Callable, Hashable, Iterable
from typing import Any

from django import template
from django.template import defaulttags
from django.template.base import FilterExpression, Node, NodeList, Parser, Token
from django.template.context import Context
from django.templatetags import i18n, static
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from games.rules.rule_set import RuleSet

register = template.Library()

Compiler = Callable[[Parser, Token], Node]

MOST_KEPT = 500  # for each tag
LONGEST_TEXT = 200


class _Keeping(Node):
    def __init__(self, arguments: Iterable[FilterExpression]) -> None:
        self._arguments = list(arguments)
        self._kept: dict[Hashable, str] = {}

    def render(self, context: Context) -> str:
        values = [argument.resolve(context) for argument in self._arguments]
        try:
            key = (get_language(), context.autoescape, *map(_key, values))
        except _CannotBeKept:
            return self.render_afresh(context, values)
        if (text := self._kept.get(key)) is None:
            if len(self._kept) >= MOST_KEPT:
                self._kept.clear()
            text = self._kept[key] = self.render_afresh(context, values)
        return text

    def render_afresh(self, context: Context, values: list[Any]) -> str:
        raise NotImplementedError


class _CannotBeKept(Exception):
    pass


def _key(value: object) -> Hashable:
    """Only for what is small and cannot change. A model's object is equal to itself after any change."""
    if isinstance(value, tuple):
        return type(value), *map(_key, value)
    if (
        len(value) <= LONGEST_TEXT
        if isinstance(value, str)
        else value is None or isinstance(value, int | RuleSet)
    ):
        return type(value), value  # a text and its safe form are equal, but render differently
    raise _CannotBeKept


class _Block(_Keeping):
    def __init__(self, nodelist: NodeList, arguments: dict[str, FilterExpression]) -> None:
        super().__init__(arguments.values())
        self.nodelist, self._names = nodelist, list(arguments)

    def render_afresh(self, context: Context, values: list[Any]) -> SafeString:
        return self.nodelist.render(context.new(dict(zip(self._names, values, strict=True))))


@register.tag
def remember(parser: Parser, token: Token) -> Node:
    """Up to `endremember`. Each argument is `name=value`, or just a name for the variable of that name."""
    words = (word.partition("=") for word in token.split_contents()[1:])
    arguments = {name: parser.compile_filter(value or name) for name, _, value in words}
    nodelist = parser.parse(["endremember"])
    parser.delete_first_token()
    return _Block(nodelist, arguments)


class _Tag(_Keeping):
    def __init__(self, node: Node, arguments: Iterable[FilterExpression]) -> None:
        super().__init__(arguments)
        self._node = node

    def render_afresh(self, context: Context, values: list[Any]) -> str:
        return self._node.render(context)


def _keeping(compile_tag: Compiler, *, has_arguments: bool) -> Compiler:
    """One of Django's tags, whose first word is a literal text. In any other use it is left as it is."""

    def compile_keeping(parser: Parser, token: Token) -> Node:
        node, (_, first, *words) = compile_tag(parser, token), token.split_contents()
        is_literal = first[0] in "'\"" and first[-1] == first[0]
        if not is_literal or "as" in words or any("=" in word or not has_arguments for word in words):
            return node
        return _Tag(node, map(parser.compile_filter, words))

    return compile_keeping


register.tag("translate", _keeping(i18n.do_translate, has_arguments=False))
register.tag("static", _keeping(static.do_static, has_arguments=False))
register.tag("url", _keeping(defaulttags.url, has_arguments=True))
