"""What a request tells of itself, for middleware and dependencies alike."""

import re

from starlette.requests import HTTPConnection

from stackpar_api.http.services import Services
from stackpar_api.settings import is_loopback

_FORWARDING = ("forwarded", "x-forwarded-", "x-real-ip", "via")
_FORWARDED_FOR = re.compile(r'for="?([^;,"]*)', re.IGNORECASE)
_PORT = re.compile(r":[0-9]*$")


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


def is_from_this_machine(request: HTTPConnection) -> bool:
    headers, settings = request.headers, services_of(request).settings
    if not is_loopback(_PORT.sub("", headers.get("host", ""))):
        return False
    if any(name.startswith(_FORWARDING) for name in headers):
        # A proxy is believed even if it is not trusted, since this can only count against a client.
        named = ",".join(headers.getlist("x-forwarded-for") + headers.getlist("x-real-ip"))
        clients = named.split(",") + _FORWARDED_FOR.findall(",".join(headers.getlist("forwarded")))
        return all(
            is_loopback(each) or is_loopback(_PORT.sub("", each))
            for each in filter(None, map(str.strip, [address_of(request), *clients]))
        )
    # What comes through a container's published port seems to come from its gateway.
    serves_only_loopback = settings.allowed_hosts and all(map(is_loopback, settings.allowed_hosts))
    return is_loopback(address_of(request)) or bool(
        serves_only_loopback and not settings.public_url
    )


def token_of(request: HTTPConnection) -> str | None:
    """Basic credentials are a proxy's. Those of any other kind count as a wrong token."""
    headers = dict(request.scope["headers"])  # A miss in `request.headers` costs an exception.
    scheme, _, token = headers.get(b"authorization", b"Basic").partition(b" ")
    by_scheme = {b"basic": headers.get(b"x-api-key"), b"bearer": token.strip()}
    found = by_scheme.get(scheme.lower(), b"")
    return None if found is None else str(found, "latin-1")
