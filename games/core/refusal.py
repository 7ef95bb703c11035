"""Why something was not done: a stable code with its HTTP status, and a message for a person."""

_CODES = {
    400: ["malformed_request"],
    401: ["not_authenticated"],
    403: [
        "missing_scope",
        "not_your_game",
        "not_your_challenge",
        "not_your_tournament",
        "not_your_league",
        "not_an_arbiter",
        "blocked",
        "outside_rating_range",
        "fair_play",
        "not_an_operator",
        "not_a_member",
        "not_for_programs",
    ],
    404: ["not_found"],
    405: ["method_not_allowed"],
    409: [
        "not_your_turn",
        "stale_ply",
        "game_over",
        "game_running",
        "game_changed",
        "analysis_changed",
        "challenge_closed",
        "tournament_closed",
        "league_closed",
        "link_closed",
        "season_running",
        "not_on_the_ladder",
        "out_of_reach",
        "own_challenge",
        "limit_reached",
        "already_invited",
        "your_turn",
        "no_offer",
        "not_allowed",
        "no_vacation_left",
    ],
    410: ["cursor_expired"],
    413: ["too_large"],
    415: ["unsupported_media_type"],
    422: [
        "invalid_request",
        "malformed_move",
        "illegal_move",
        "ambiguous_move",
        "malformed_position",
        "malformed_record",
        "conflicting_lines",
        "unknown_player",
        "mailbox_failed",
        "club_unreachable",
    ],
    429: ["throttled"],
    500: ["server_error"],
    503: ["unavailable"],
}
STATUSES = {code: status for status, codes in _CODES.items() for code in codes}


class Refusal(Exception):
    """An action was refused and changed nothing."""

    def __init__(self, code: str, detail: str, *, retry_after: int = 0, may_be_private: bool = False) -> None:
        super().__init__(detail)
        self.code, self.detail = code, detail
        self.retry_after = retry_after  # seconds
        self.may_be_private = may_be_private  # what was not found may be there for somebody who signs in
        self.status = STATUSES[code]
