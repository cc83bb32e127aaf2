"""Who is calling. A route says who may by the dependency that it takes."""

import secrets
from typing import Annotated, Literal, NamedTuple

from fastapi import Depends
from fastapi.security import HTTPBearer
from sqlmodel import Session
from starlette.requests import HTTPConnection

from stackpar_api.http import tokens
from stackpar_api.http.requests import address_of, is_from_this_machine, services_of, token_of
from stackpar_api.settings import Settings
from stackpar_models.problems import Refusal
from stackpar_models.tables import GUEST, PlayerRow

_DESCRIPTION = "From `POST /players`."
_HOW_TO_SIGN_UP = "Send Authorization: Bearer <token>. POST /players gives one."


class Caller(NamedTuple):
    player: str | None
    address: str

    @property
    def owner(self) -> str:
        return self.player or GUEST

    @property
    def client(self) -> str:
        """Whom limits are counted for."""
        return self.player or self.address


def require_player(session: Session, player_id: str, *, lock: bool = False) -> PlayerRow:
    """The player's row, or 401 if they have left since their token was read.

    The lock does not hold up their games.
    """
    player = session.get(
        PlayerRow, player_id, with_for_update={"key_share": True} if lock else None
    )
    if player is None or player.removed:
        raise _unauthorized("This player has been deleted.")
    return player


def is_stranger(request: HTTPConnection) -> bool:
    """A stranger is not told the id of a guest's game, since that is enough to play it."""
    return not (services_of(request).settings.guests or is_from_this_machine(request))


def require_right_to_list(request: HTTPConnection, caller: Caller) -> None:
    if not caller.player and is_stranger(request):
        raise _unauthorized(
            "Only the server's own machine may list the guest's games, unless STACKPAR_GUESTS is "
            f"true. To have a list of your own, sign up. {_HOW_TO_SIGN_UP}"
        )


def who_may_do_what(settings: Settings) -> str:
    sign_up = "sign up with the sign-up key" if settings.signup_key else "sign up"
    as_guest = {
        None: "They can also play as the guest, but only this machine can list the guest's games.",
        True: "They can also list, play and delete all of the guest's games.",
        False: "Nobody can play without signing up.",
    }[settings.guests]
    return f"Anyone who reaches this server can {sign_up}, and play games of their own. {as_guest}"


def _unauthorized(detail: str) -> Refusal:
    return Refusal("unauthorized", detail, headers={"WWW-Authenticate": "Bearer"})


class _Token(HTTPBearer):
    """A wrong token is never taken for none."""

    def __init__(self, *, guests: Literal["always", "if allowed", "never"]) -> None:
        super().__init__(scheme_name="token", description=_DESCRIPTION)
        self._guests = guests

    async def __call__(self, request: HTTPConnection) -> Caller:  # type: ignore[override]
        services, token, player = services_of(request), token_of(request), None
        if token is not None:
            if tokens.FORM.fullmatch(token):
                player = await services.token_holders.submit(tokens.hash_of(token))
            services.rate_limits.note_holder(token, player)
            if player is None:
                raise _unauthorized(f"This token names no player. {_HOW_TO_SIGN_UP}")
        elif self._guests == "never":
            raise _unauthorized(f"The guest is not a player. {_HOW_TO_SIGN_UP}")
        elif self._guests == "if allowed" and services.settings.guests is False:
            raise _unauthorized(f"This server takes no guests. {_HOW_TO_SIGN_UP}")
        return Caller(player, address_of(request))


class _SignUpKey(HTTPBearer):
    async def __call__(self, request: HTTPConnection) -> None:
        """Anyone or, if there is a sign-up key, those who hold it."""
        # By address, or each new token would bring a new allowance.
        services_of(request).rate_limits.count_sign_up(address_of(request))
        key, token = services_of(request).settings.signup_key, token_of(request) or ""
        if key is None:
            await any_caller(request)
        elif not secrets.compare_digest(token.encode("latin-1"), key.get_secret_value().encode()):
            raise _unauthorized("Signing up here needs the sign-up key as the bearer token.")


any_caller = _Token(guests="always")
player_or_guest = _Token(guests="if allowed")
current_player = _Token(guests="never")
may_sign_up = _SignUpKey(scheme_name="token", description=_DESCRIPTION)

CallerDep = Annotated[Caller, Depends(player_or_guest)]
PlayerDep = Annotated[Caller, Depends(current_player)]
