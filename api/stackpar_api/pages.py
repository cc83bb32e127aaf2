"""The playable page and Swagger UI. Neither loads anything from elsewhere."""

import mimetypes
import re
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import Any

from fastapi import APIRouter, Response
from fastapi.responses import HTMLResponse
from starlette.staticfiles import StaticFiles

from stackpar_api.http.dependencies import ServicesDep

_WEB = Path(__file__).with_name("web")
_PAGE = Template((_WEB / "index.html").read_text(encoding="utf-8"))
_REFERENCE = Template((_WEB / "reference" / "index.html").read_text(encoding="utf-8"))
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'"
)
_HEADERS = {"Content-Security-Policy": _POLICY, "Referrer-Policy": "no-referrer"}
# A visit needs dozens of these at once, so no rate limit counts them.
PATHS = re.compile(r"/|/docs|/(web|swagger)/.*")
# Windows takes these from its registry, where a wrong one would leave the pages dead.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".html": "text/html",
    ".svg": "image/svg+xml",
}
for _suffix, _media_type in _TYPES.items():
    mimetypes.add_type(_media_type, _suffix)


def _fingerprint(folder: Path) -> str:
    files = sorted(path for path in folder.rglob("*") if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:12]


# Any change moves all the files, so browsers can keep them for good, and never mix old with new.
_FILES = f"web/{_fingerprint(_WEB)}"


class _Files(StaticFiles):
    def __init__(self, caching: str, **where: Any) -> None:
        super().__init__(**where)
        self._headers = _HEADERS | {"Cache-Control": caching}

    def file_response(self, *arguments: Any, **options: Any) -> Response:
        response = super().file_response(*arguments, **options)
        response.headers.update(self._headers)
        return response


router = APIRouter(include_in_schema=False)
router.mount(f"/{_FILES}", _Files("max-age=31536000, immutable", directory=_WEB))
router.mount("/swagger", _Files("no-cache", packages=[("fastapi_swagger", "resources")]))


@router.get("/")
async def page(services: ServicesDep) -> Response:
    html = _PAGE.substitute(files=_FILES, public_url=escape(services.settings.public_url))
    return HTMLResponse(html, headers=_HEADERS)


@router.get("/docs")
async def swagger_ui(services: ServicesDep) -> Response:
    has_key = str(bool(services.settings.signup_key)).lower()
    return HTMLResponse(_REFERENCE.substitute(files=_FILES, has_signup_key=has_key))
