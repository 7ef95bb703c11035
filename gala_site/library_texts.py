"""Texts of Django and django-allauth whose own translations are missing, misleading or in another tone.

Nothing imports this. It only puts them in our catalogues, which come first.
"""

from django.utils.translation import gettext_noop, ngettext_lazy, pgettext_lazy

pgettext_lazy("field label", "Login")
gettext_noop("Sign In")
gettext_noop("Send me a sign-in code")
gettext_noop("You will receive a special code for a password-free sign-in.")
gettext_noop("We've sent a code to %(recipient)s. The code expires shortly, so please enter it soon.")
gettext_noop("Your sign-in code is listed below. Please enter it in your open browser window.")
gettext_noop("This mail can be safely ignored if you did not initiate this action.")
gettext_noop("Please reauthenticate to safeguard your account.")
gettext_noop("Enter your password:")
gettext_noop("Email Address")
gettext_noop("Change to")
gettext_noop("Change Email")
gettext_noop("Reset My Password")
ngettext_lazy(
    "This password is too short. It must contain at least %d character.",
    "This password is too short. It must contain at least %d characters.",
)
