"""Correcting a sign-up and signing out everywhere, in Chromium."""

from tests.support.web.browsing import PASSWORD


def test_a_corrected_sign_up_with_an_international_address_signs_out_everywhere(visit):
    cy, phone = visit(), visit()
    cy.page.goto("/accounts/signup/")
    cy.page.get_by_label("Username").fill("cy")
    for address in ("yc@example.org", "cy@straße.example"):
        cy.page.get_by_label("Email").fill(address)
        cy.page.get_by_label("Password").fill(PASSWORD)
        cy.press("Sign Up")
        cy.sees("Mistyped your address?")
        if address.startswith("yc"):
            cy.audit("check-your-mail")
            cy.press("Correct it, and keep your name")
    cy.address = "cy@xn--strae-oqa.example"
    cy.open_mail("Confirm your address").get_by_role("link", name="/accounts/confirm-email/").click()
    cy.press("Confirm")

    phone.page.goto("/settings")
    phone.page.get_by_label("Login").fill("cy@straße.example")
    phone.page.get_by_label("Password").fill(PASSWORD)
    phone.press("Sign In")
    phone.press("Account")
    phone.sees("signs you out of every other browser")

    cy.page.goto("/accounts/logout/")
    cy.press("Sign out everywhere")
    cy.page.get_by_label("Revoke my API tokens").check()
    cy.audit("sign-out-everywhere")
    cy.press("Sign out everywhere")
    cy.sees("You are signed out everywhere but here.")
    phone.page.reload()
    assert "/accounts/login/" in phone.page.url
