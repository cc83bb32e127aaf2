"""Every error that the service can answer with, as RFC 9457 problem documents."""

from collections.abc import Mapping
from typing import Literal

from stackpar_models.base import Answer, Omissible

PROBLEM_JSON = "application/problem+json"


class ProblemType(Answer):
    """What a problem code means."""

    code: str
    """The stable name."""
    status: int
    """The HTTP status that comes with it."""
    title: str
    """The name for people."""
    description: str
    """When it happens, and what to do."""


def _title(code: str) -> str:
    return code.replace("_", " ").capitalize()


# A request that is wrong in several ways gets the first of these that applies.
_CATALOGUE = [
    (414, "uri_too_long", "A path and query, with the headers, may hold 64 KiB at most."),
    (431, "headers_too_large", "Headers or trailers may hold 64 KiB and 2,000 fields at most."),
    (400, "host_not_allowed", "The Host header is not one of STACKPAR_ALLOWED_HOSTS."),
    (429, "rate_limited", "Too many requests from one client. Wait for Retry-After seconds."),
    (413, "body_too_large", "A body may hold 256 KiB at most, and 4 MiB to be judged."),
    (404, "not_found", "There is nothing at this path. /docs lists the routes."),
    (405, "method_not_allowed", "The path takes other methods, which the Allow header lists."),
    (415, "unsupported_media_type", "With an Origin header, a body must be application/json."),
    (401, "unauthorized", "The token is wrong, or is missing where one is needed."),
    (422, "invalid_request", "A field, parameter or header is wrong. `errors` says which."),
    (422, "invalid_card", "The card is in no known form, or has the wrong beads."),
    (422, "invalid_board", "The rules do not allow this board."),
    (422, "goal_impossible", "No sequence of moves reaches this goal."),
    (422, "already_solved", "The new game's goal is its start, so there is nothing to play."),
    (422, "idempotency_key_reused", "This Idempotency-Key was used here with another body."),
    (404, "game_not_found", "The game does not exist, or belongs to someone else."),
    (404, "attempt_not_found", "The game has not had that many attempts."),
    (404, "share_not_found", "No game is shared by this key, or this game is not shared."),
    (404, "token_not_found", "The player has no token with this id."),
    (404, "challenge_not_found", "No challenge has this id, or no open one has this code."),
    (404, "entrant_not_found", "The challenge has no entrant with this player's id."),
    (404, "item_not_found", "The challenge has no item with this number."),
    (403, "not_the_maker", "Only the player who made a challenge can change or delete it."),
    (412, "stale_version", "The game's version fails If-Match or If-None-Match. Read it again."),
    (409, "game_over", "The game is solved or quit. Reset it, or take the next one."),
    (422, "malformed_move", "The move cannot be read. /puzzles shows the notation."),
    (409, "illegal_move", "The rules refuse this move, for the `reason` given. Nothing changed."),
    (409, "nothing_to_undo", "Fewer moves were played in this attempt than were to be undone."),
    (409, "challenge_closed", "The challenge's closing time has passed, so it takes no new game."),
    (409, "too_many_tokens", "A player may have 20 tokens. Delete one first."),
    (409, "last_token", "A player's last token cannot be deleted. Make another first."),
    (429, "too_many_streams", "The address, or the server, has as many streams as are allowed."),
    (503, "server_busy", "Too many large bodies or long reads wait. Mind Retry-After."),
    (503, "solver_busy", "Too many searches are waiting. Wait for Retry-After seconds."),
    (503, "database_unavailable", "The database is down, locked or full. Try again shortly."),
    (500, "internal_error", "A fault in the service. Its log has more under the X-Request-ID."),
]
PROBLEM_TYPES = {
    code: ProblemType(code=code, status=status, title=_title(code), description=description)
    for status, code, description in _CATALOGUE
}


class FieldError(Answer):
    """One thing that is wrong with a request."""

    source: Literal["body", "query", "path", "header"]
    """The part of the request."""
    pointer: str
    """A JSON Pointer into that part, such as `/stacks`. Empty for the whole of it."""
    detail: str
    """What is wrong there."""


class Problem(Answer):
    """An error, sent as `application/problem+json`."""

    type: str
    """`/problems/<code>`, a path that explains the code."""
    title: str
    """The code's name for people."""
    status: int
    """The HTTP status."""
    code: str
    """The stable name to branch on."""
    detail: str
    """What was wrong, and what would be right."""
    reason: Omissible[str]
    """With `illegal_move`: the rule that refused it. `/puzzles` lists them."""
    errors: Omissible[list[FieldError]]
    """With `invalid_request`: each thing that is wrong."""


class Refusal(Exception):
    """Raised to answer a request with a problem. Only a code outside the list needs a `status`."""

    def __init__(
        self,
        code: str,
        detail: str,
        *,
        status: int | None = None,
        reason: str | None = None,
        errors: list[FieldError] | None = None,
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(detail)
        self.code, self.status = code, status or PROBLEM_TYPES[code].status
        self.reason, self.errors, self.headers = reason, errors, dict(headers or {})

    def problem(self, root_path: str) -> Problem:
        is_listed = self.code in PROBLEM_TYPES
        return Problem(
            type=f"{root_path}/problems/{self.code}" if is_listed else "about:blank",
            title=_title(self.code),
            status=self.status,
            code=self.code,
            detail=str(self),
            reason=self.reason,
            errors=self.errors,
        )


def pointer_to(*path: str | int) -> str:
    return "".join("/" + str(part).replace("~", "~0").replace("/", "~1") for part in path)


def invalid_request(*errors: FieldError) -> Refusal:
    details = (f"{error.pointer[1:] or error.source}: {error.detail}" for error in errors)
    return Refusal("invalid_request", " ".join(details), errors=list(errors))


def invalid_field(
    name: str, detail: str, source: Literal["body", "query", "header"] = "body"
) -> Refusal:
    """`invalid_request` for one field or, with an empty name, for the whole body."""
    pointer = pointer_to(name) if name else ""
    return invalid_request(FieldError(source=source, pointer=pointer, detail=detail))
