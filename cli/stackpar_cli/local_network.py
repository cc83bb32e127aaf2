"""`stackpar serve --lan`: finding this machine's address on the local network, and telling it."""

import re
import socket
import textwrap
from ipaddress import IPv4Address

import psutil

from stackpar_api.http.access import who_may_do_what
from stackpar_api.settings import LOOPBACK_NAMES, CannotStart, Settings

# The adapters of containers, virtual machines and VPNs, which a classroom cannot reach.
_VIRTUAL = re.compile(
    r"^(br-|bridge|cni|docker|lx[cd]|podman|ppp|tap|u?tun|vbox|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|virtual|vmware|vpn|wireguard|zerotier",
    re.IGNORECASE,
)
_HOST_NAME = re.compile(r"[a-z0-9_.-]+")


def own_addresses() -> list[str]:
    """This machine's IPv4 addresses, but for loopback's. The likeliest for a class comes first."""
    adapters = psutil.net_if_stats()
    found = [
        (name, IPv4Address(each.address))
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET and name in adapters and adapters[name].isup
    ]

    def doubts(candidate: tuple[str, IPv4Address]) -> tuple[bool, ...]:
        name, address = candidate
        is_virtual = bool(_VIRTUAL.search(name))
        # VirtualBox's adapter has an ordinary name on Windows, but like a router it ends in 1.
        return address.is_link_local, is_virtual, not address.is_private, address.packed[-1] == 1

    return [str(address) for _, address in sorted(found, key=doubts) if not address.is_loopback]


def settings_for(settings: Settings, port: int) -> dict[str, str]:
    """The variables that `--lan` stands for. Raises `CannotStart`."""
    if settings.host != "0.0.0.0":
        raise CannotStart(
            f"--lan listens on all of this machine's addresses, so leave out --host {settings.host}"
            " or STACKPAR_HOST. To choose the address that others get, give --public-url."
        )
    if not port:
        raise CannotStart("--lan needs a --port that is not 0, to tell others the address.")
    addresses = own_addresses()
    if not (settings.public_url or addresses):
        raise CannotStart("--lan found no network. Connect this machine to one, and try again.")
    name = socket.gethostname().lower()
    short_name = name.partition(".")[0]
    names = filter(_HOST_NAME.fullmatch, [name, short_name, f"{short_name}.local"])
    hosts = [*LOOPBACK_NAMES, *addresses, *names, *settings.allowed_hosts]
    return {
        "STACKPAR_PUBLIC_URL": settings.public_url or f"http://{addresses[0]}:{port}",
        "STACKPAR_ALLOWED_HOSTS": ",".join(hosts),
    }


def invitation(settings: Settings, port: int) -> str:
    lines = [
        f"Others use this address:  {settings.public_url}",
        f"On this machine, stay on: http://localhost:{port}/",
        "",
        *textwrap.wrap(who_may_do_what(settings), 76),
    ]
    if settings.public_url.startswith("http:"):
        lines.append("Plain HTTP is not encrypted, so use a network that you trust.")
    urls = (f"http://{address}:{port}/" for address in own_addresses())
    if others := [url for url in urls if url != settings.public_url]:
        lines.append(f"If they cannot reach it, add --public-url with one of: {' '.join(others)}")
    return "\n".join(f"  {line}".rstrip() for line in ["", *lines, ""])
