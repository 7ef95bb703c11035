"""Forms as a page drew them, to be sent later or twice."""

import lxml.html


def drawn_form(client, path, button):
    """A function that sends what pressing the button with this text would. It takes fields to fill in."""
    page = lxml.html.fromstring(client.get(path).text)
    [pressed] = page.xpath("//button[normalize-space()=$text]", text=button)[:1]
    [form] = pressed.xpath("ancestor::form") or page.xpath("//form[@id=$id]", id=pressed.get("form"))
    fields = {}
    for name, value in form.form_values():
        fields.setdefault(name, []).append(value)
    if pressed.get("name"):
        fields[pressed.get("name")] = pressed.get("value", "")
    target = pressed.get("formaction") or form.get("action") or path
    return lambda sender=client, **filled: sender.post(target, fields | filled)
