"""Deletion empties every table that cascades from a player. Any other table needs a decision, which stands here."""

from django.apps import apps
from django.db import models

from games.club.players.models import Player
from tests.support.club.veteran import use_everything
from tests.support.people import Person

OUTLIVES_AN_ACCOUNT = {
    "players.Player": "their programs are deleted with them; a visitor only points to the account",
    "club.Application": "it is the applicant's, whom they invited",
    "ratings.RatedResult": "other players' ratings are worked out from it",
    "play.Game": "it is the opponent's too",
    "play.Challenge": "one to them is its challenger's",
    "play.ChatLine": "deleted by its own step",
    "play.Ruling": "it is the game's record; its reason is erased",
    "play.RulingRequest": "one that they answered is the asker's",
    "learning.Review": "it is the game's",
    "tournaments.Tournament": "it is the entrants'; its description is erased",
    "tournaments.Entry": "a line in a table",
    "tournaments.Pairing": "they withdraw first, which resigns these games",
    "tournaments.Replacement": "it is the tournament's record; its reason is erased",
    "leagues.League": "it is the members'; its description is erased",
    "ladders.Rung": "they leave the ladder first",
    "ladders.Match": "the ranks are replayed from it",
    "ladders.Step": "the ranks are replayed from it",
    "links.Document": "it tells a linked club of the deletion; their name and chat in it are erased",
    "personal_data.Closing": "it is the intent to delete, and goes last",
    "moderation.Report": "the operator's",
}


def relations():
    return [
        each
        for each in Player._meta.get_fields(include_hidden=True)
        if each.auto_created and each.is_relation
    ]


def test_every_table_that_does_not_cascade_has_been_thought_of():
    kept = {each.related_model._meta.label for each in relations() if each.on_delete is not models.CASCADE}
    assert kept == set(OUTLIVES_AN_ACCOUNT)


def test_nothing_that_a_veteran_typed_or_owned_is_left(db):
    zed, bob = Person("zedekiah"), Person("bob")
    use_everything(zed, bob)
    assert zed.api.post("/me/delete", username="zedekiah").status_code == 204
    bob.inbox()
    assert [model for model in apps.get_models() if "zedekiah" in str(list(model.objects.values()))] == []
    owning = {
        each.related_model._meta.label
        for each in relations()
        if each.related_model._base_manager.filter(**{each.field.name: zed.player}).exists()
    }
    assert owning <= set(OUTLIVES_AN_ACCOUNT)
