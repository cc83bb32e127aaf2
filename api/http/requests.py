"""What a request tells of itself, for middleware and dependencies alike."""

from starlette.requests import HTTPConnection

from api.http.services import Services


def services_of(request: HTTPConnection) -> Services:
    services: Services = request.scope["state"]["services"]
    return services


def root_of(request: HTTPConnection) -> str:
    """The prefix that a proxy strips."""
    return str(request.scope.get("app_root_path", request.scope.get("root_path", "")))


def path_of(request: HTTPConnection) -> str:
    return str(request.scope["path"]).removeprefix(root_of(request))


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else "unknown"


def token_of(request: HTTPConnection) -> str | None:
    """Basic credentials are a proxy's. Those of any other kind count as a wrong token."""
    headers = dict(request.scope["headers"])  # A miss in `request.headers` costs an exception.
    scheme, _, token = headers.get(b"authorization", b"Basic").partition(b" ")
    by_scheme = {b"basic": headers.get(b"x-api-key"), b"bearer": token.strip()}
    found = by_scheme.get(scheme.lower(), b"")
    return None if found is None else str(found, "latin-1")
