from django.urls import include, path, re_path

from games.api import (
    challenges,
    chat,
    docs,
    events,
    games,
    me,
    offers,
    planning,
    records,
    rules,
    vacation,
    webhooks,
)
from games.api.problems import unknown_route

v1 = [
    path("me", me.Me.as_view()),
    path("me/vacation", vacation.Vacation.as_view()),
    path("me/pgn", records.AllRecords.as_view()),
    path("me/export", records.Export.as_view()),
    path("me/delete", records.Deletion.as_view()),
    path("rules", rules.RuleSets.as_view()),
    path("rules/<str:id>/analyse", rules.Analyse.as_view()),
    path("lobby", challenges.Lobby.as_view()),
    path("challenges", challenges.Challenges.as_view()),
    path("challenges/<str:id>", challenges.OneChallenge.as_view()),
    path("challenges/<str:id>/accept", challenges.Accept.as_view()),
    path("challenges/<str:id>/decline", challenges.Decline.as_view()),
    path("challenges/<str:id>/cancel", challenges.Cancel.as_view()),
    path("games", games.Games.as_view()),
    path("games/<str:id>", games.OneGame.as_view()),
    path("games/<str:id>/moves", games.Moves.as_view()),
    *(path(f"games/<str:id>/{name}", action.as_view()) for name, action in offers.ACTIONS.items()),
    path("games/<str:id>/give-time", offers.GiveTime.as_view()),
    path("games/<str:id>/rematch", offers.Rematch.as_view()),
    path("games/<str:id>/conditional-moves", planning.ConditionalMoves.as_view()),
    path("games/<str:id>/note", planning.Note.as_view()),
    path("games/<str:id>/mute", planning.Mute.as_view()),
    path("games/<str:id>/pgn", records.OneRecord.as_view()),
    path("games/<str:id>/chat", chat.Chat.as_view()),
    path("events", events.Events.as_view()),
    path("events/stream", events.EventStream.as_view()),
    path("webhooks", webhooks.Webhooks.as_view()),
    path("webhooks/<str:id>", webhooks.OneWebhook.as_view()),
    path("webhooks/<str:id>/resume", webhooks.Resume.as_view()),
    path("webhooks/<str:id>/deliveries", webhooks.Deliveries.as_view()),
    path("schema", docs.schema, name="api_schema"),
]

urlpatterns = [
    path("v1/", include(v1)),
    path("docs", docs.page, name="api_docs"),
    re_path("", unknown_route),
]
