"""Every route of the site, for the tests that must not miss one."""

from django.urls import URLResolver, get_resolver


def routes(patterns=None, prefix=""):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, prefix + str(each.pattern))
        else:
            yield prefix + str(each.pattern), each.callback


def api_methods():
    return {
        (route, name.upper())
        for route, view in routes()
        for name in ("get", "post", "put", "patch", "delete")
        if route.startswith("api/v1/") and hasattr(view.cls, name)
    }
