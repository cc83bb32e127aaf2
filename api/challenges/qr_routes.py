"""A challenge's link as a QR code. It takes no token, so that an `<img>` can show it."""

import asyncio
from io import BytesIO

import segno
from fastapi import Response

from api.challenges import actions
from api.challenges.routes import ChallengeId
from api.challenges.showing import url_of
from api.games.views import PICTURE_TYPES, Accept, picture_type
from api.http.dependencies import DatabaseDep, PageUrl
from api.http.openapi import make_router, problems

router = make_router("challenges", reads_token=False)


@router.get(
    "/challenges/{id}/qr.svg",
    response_class=Response,
    responses={200: {"content": PICTURE_TYPES}}
    | problems("challenge_not_found", "database_unavailable"),
)
async def challenge_qr(
    challenge_id: ChallengeId, database: DatabaseDep, page_url: PageUrl, accept: Accept = ""
) -> Response:
    """The challenge's `url` as a QR code, black on white. This needs no token."""
    challenge = await database.read(actions.find, challenge_id)
    svg = await asyncio.to_thread(_draw, url_of(challenge, page_url))
    return Response(svg, headers={"Vary": "Accept"}, media_type=picture_type(accept))


def _draw(url: str) -> bytes:
    svg = BytesIO()
    segno.make_qr(url).save(svg, kind="svg", light="white", omitsize=True, xmldecl=False)
    return svg.getvalue()
