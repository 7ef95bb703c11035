"""Fails a test that was refused a request and never looked at the answer: its set-up did not happen."""

_unread = {}


class Unread:
    def __init__(self, response, request):
        self._response = response
        _unread[self] = f"{request} got {response.status_code}: {response.text[:200]}"

    def __getattr__(self, name):
        _unread.pop(self, None)
        return getattr(self._response, name)

    def __getitem__(self, header):
        return self.__getattr__("headers")[header]


def watched(response, request):
    return Unread(response, request) if response.status_code >= 400 else response


def assert_all_were_read():
    unread = list(_unread.values())
    _unread.clear()
    assert not unread, "\n".join(["Refused, and nobody looked:", *unread])
