"""Who may use a route. Each kind of route checks that before its request is read."""

import secrets
from collections.abc import Callable, Coroutine
from typing import Any, ClassVar

from fastapi import APIRouter, Request, Response
from fastapi.routing import APIRoute

from api.actions.players import unauthorized
from api.http.bodies import check_media_type
from api.http.call import Call

_NO_TOKEN: dict[str, list[str]] = {}
_TOKEN: dict[str, list[str]] = {"token": []}
_HOW_TO_SIGN_UP = "Send Authorization: Bearer <token>. POST /players gives one."


class OpenRoute(APIRoute):
    """For anyone, whatever credentials they bring."""

    security: ClassVar[list[dict[str, list[str]]]] = []

    def authorize(self, call: Call) -> None:
        """Raises `unauthorized`."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        handle = super().get_route_handler()
        parameters = [parameter.alias for parameter in self.dependant.query_params]

        async def handle_call(request: Request) -> Response:
            call = Call(request.scope, request.receive)
            check_media_type(call.arrival.headers, call.arrival.body)
            self.authorize(call)
            if parameters:
                call.check_query(parameters)
            if call.method != "GET":
                call.read_key()
            call.read_body(expected=self.body_field is not None)
            return await handle(call)

        return handle_call


class PublicRoute(OpenRoute):
    """For anyone, but a wrong token is never taken for none."""

    security: ClassVar = [_NO_TOKEN, _TOKEN]

    def authorize(self, call: Call) -> None:
        if call.arrival.token is not None and call.arrival.player is None:
            raise unauthorized(f"This token names no player. {_HOW_TO_SIGN_UP}")


class PlayRoute(PublicRoute):
    """For players and, unless they are turned off, guests."""

    def authorize(self, call: Call) -> None:
        super().authorize(call)
        if call.arrival.player is None and not call.services.settings.guests:
            raise unauthorized(f"This server takes no guests. {_HOW_TO_SIGN_UP}")


class PlayerRoute(PublicRoute):
    """For players only."""

    security: ClassVar = [_TOKEN]

    def authorize(self, call: Call) -> None:
        super().authorize(call)
        if call.arrival.player is None:
            raise unauthorized(f"The guest is not a player. {_HOW_TO_SIGN_UP}")


class SignUpRoute(PublicRoute):
    """For anyone or, if there is a sign-up key, for those who hold it."""

    def authorize(self, call: Call) -> None:
        # By address, or each new token would bring a new allowance.
        call.services.rate_limits.count_sign_up(call.arrival.address)
        key, token = call.services.settings.signup_key, call.arrival.token or ""
        if key is None:
            super().authorize(call)
        elif not secrets.compare_digest(token.encode("latin-1"), key.get_secret_value().encode()):
            raise unauthorized("Signing up here needs the sign-up key as the bearer token.")


def make_router(tag: str, route_class: type[OpenRoute]) -> APIRouter:
    """An endpoint's name is its operation id."""
    return APIRouter(
        tags=[tag],
        route_class=route_class,
        strict_content_type=False,
        generate_unique_id_function=lambda route: route.name,
    )
