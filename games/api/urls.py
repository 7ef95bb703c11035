from django.urls import include, path, re_path

from games.api import docs
from games.api.accounts import downloads, me, vacation
from games.api.club import applications, settings
from games.api.common.problems import unknown_route
from games.api.competitions import tournaments
from games.api.events import event_feed, push, webhooks
from games.api.game import chat, games, offers, planning, rules
from games.api.learning import coach, hints, lessons, puzzles, reviews
from games.api.lobby import challenges
from games.api.players import profiles, ratings

v1 = [
    path("me", me.Me.as_view()),
    path("me/sign-out", me.SignOut.as_view()),
    path("me/vacation", vacation.Vacation.as_view()),
    path("me/lessons", lessons.Progress.as_view()),
    path("me/pgn", downloads.AllRecords.as_view()),
    path("me/export", downloads.Export.as_view()),
    path("me/delete", downloads.Deletion.as_view()),
    path("me/push-subscriptions", push.Subscriptions.as_view()),
    path("me/push-subscriptions/<str:id>", push.OneSubscription.as_view()),
    path("me/push-subscriptions/<str:id>/test", push.SendTest.as_view()),
    path("club", settings.ClubSettings.as_view()),
    path("club/look", settings.Look.as_view()),
    path("club/notices", settings.Notices.as_view()),
    path("club/applications", applications.Applications.as_view()),
    path("club/applications/<int:id>/approve", applications.Approve.as_view()),
    path("club/applications/<int:id>/refuse", applications.Refuse.as_view()),
    path("push/key", push.Key.as_view()),
    path("rules", rules.RuleSets.as_view()),
    path("rules/<str:id>/analyse", rules.Analyse.as_view()),
    path("lessons", lessons.Lessons.as_view()),
    path("lessons/<str:id>", lessons.OneLesson.as_view()),
    path("lessons/<str:id>/attempts", lessons.Attempts.as_view()),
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
    path("games/<str:id>/hint", hints.Hint.as_view()),
    path("games/<str:id>/note", planning.Note.as_view()),
    path("games/<str:id>/mute", planning.Mute.as_view()),
    path("games/<str:id>/pgn", downloads.OneRecord.as_view()),
    path("games/<str:id>/chat", chat.Chat.as_view()),
    path("games/<str:id>/chat/read", chat.ChatRead.as_view()),
    path("games/<str:id>/review", reviews.GameReview.as_view()),
    path("games/<str:id>/review/tries", reviews.ReviewTries.as_view()),
    path("rules/<str:id>/opinion", reviews.PositionOpinion.as_view()),
    path("me/coach", coach.Coach.as_view()),
    path("me/coach/mistakes", coach.ReturnedMistakes.as_view()),
    path("puzzles", puzzles.Puzzles.as_view()),
    path("puzzles/daily", puzzles.Daily.as_view()),
    path("puzzles/next", puzzles.Next.as_view()),
    path("puzzles/rating", puzzles.OwnRating.as_view()),
    path("puzzles/<str:id>", puzzles.OnePuzzle.as_view()),
    path("puzzles/<str:id>/attempts", puzzles.Attempts.as_view()),
    path("puzzles/<str:id>/solution", puzzles.Solution.as_view()),
    path("watch", games.Watch.as_view()),
    path("players", profiles.Players.as_view()),
    path("players/<str:name>", profiles.Profile.as_view()),
    path("players/<str:name>/games", profiles.PublicGames.as_view()),
    path("players/<str:name>/ratings", ratings.RatingHistory.as_view()),
    path("players/<str:name>/report", profiles.Report.as_view()),
    path("blocks", profiles.Blocks.as_view()),
    path("blocks/<str:name>", profiles.OneBlock.as_view()),
    path("leaderboard", ratings.Leaderboard.as_view()),
    path("tournaments", tournaments.Tournaments.as_view()),
    path("tournaments/<str:id>", tournaments.OneTournament.as_view()),
    path("tournaments/<str:id>/remove", tournaments.Remove.as_view()),
    *(path(f"tournaments/<str:id>/{name}", action.as_view()) for name, action in tournaments.ACTIONS.items()),
    path("events", event_feed.Events.as_view()),
    path("events/stream", event_feed.EventStream.as_view()),
    path("webhooks", webhooks.Webhooks.as_view()),
    path("webhooks/<str:id>", webhooks.OneWebhook.as_view()),
    path("webhooks/<str:id>/resume", webhooks.Resume.as_view()),
    path("webhooks/<str:id>/deliveries", webhooks.Deliveries.as_view()),
    path("schema", docs.Schema.as_view(), name="api_schema"),
]

urlpatterns = [
    path("v1/", include(v1)),
    path("docs", docs.page, name="api_docs"),
    re_path("", unknown_route),
]
