"""`stackpar serve --lan`, and the public URL."""

import socket
from types import SimpleNamespace

import psutil
import pytest
from pydantic import ValidationError

from stackpar_api.settings import CannotStart, Settings
from stackpar_cli import local_network
from tests.support.calls import problem, sign_up
from tests.support.server import Server, with_patches
from tests.support.together import Challenge

EVERYWHERE = "0.0.0.0"


@pytest.fixture
def adapters(monkeypatch):
    """This machine's, by name, each with its address. Those named `off` are not connected."""
    chosen = {"lo": "127.0.0.1"}

    def addresses():
        return {
            name: [SimpleNamespace(family=socket.AF_INET, address=address)]
            for name, address in chosen.items()
        }

    monkeypatch.setattr(psutil, "net_if_addrs", addresses)
    monkeypatch.setattr(
        psutil,
        "net_if_stats",
        lambda: {name: SimpleNamespace(isup=name != "off") for name in chosen},
    )
    return chosen


@pytest.mark.parametrize(
    "others",
    [
        {"docker0": "172.17.0.5", "off": "192.168.0.9", "tun0": "10.8.0.2"},
        {"utun4": "10.8.0.2", "bridge100": "192.168.64.2", "en5": "169.254.3.4"},
        {"vEthernet (WSL)": "172.22.16.2", "Ethernet 2": "192.168.56.1", "Tailscale": "100.70.1.2"},
    ],
)
def test_the_classrooms_adapter_is_chosen_and_the_others_are_named(adapters, others):
    adapters |= others | {"Wi-Fi": "10.1.2.3"}
    url = local_network.settings_for(Settings(host=EVERYWHERE), 8000)["STACKPAR_PUBLIC_URL"]
    assert url == "http://10.1.2.3:8000"
    said = local_network.invitation(Settings(public_url=url), 8000)
    assert [name for name in others if f"//{others[name]}:8000" not in said] in ([], ["off"])
    assert "192.168.0.9" not in said


@pytest.mark.parametrize(
    ("host", "port", "cause"),
    [(EVERYWHERE, 8000, "no network"), ("127.0.0.1", 8000, "--host"), (EVERYWHERE, 0, "--port")],
)
@pytest.mark.usefixtures("adapters")
def test_what_keeps_it_from_inviting_anyone_is_named(host, port, cause):
    with pytest.raises(CannotStart, match=cause):
        local_network.settings_for(Settings(host=host), port)


@pytest.mark.parametrize("given", [None, "http://laptop.example:8000/"])
def test_it_prints_the_address_and_answers_to_this_machines_names_alone(sqlite_url, given):
    command = with_patches(
        "from stackpar_cli import local_network, serve",
        "local_network.own_addresses = lambda: ['192.168.7.7']",
        # The test itself stays on loopback.
        "config = serve.uvicorn.Config",
        "serve.uvicorn.Config = lambda *arguments, host, **options: "
        "print('on', host, flush=True) or config(*arguments, **options)",
    )
    command += ["--lan", *(["--public-url", given] if given else [])]
    with Server(sqlite_url, command=command) as server, server.client(sign_up(server)) as api:
        url = given or f"http://192.168.7.7:{server.port}/"
        for said in (url, f"http://localhost:{server.port}/", "Anyone who reaches", "on 0.0.0.0"):
            assert said in server.log
        assert Challenge(api).created["url"].startswith(f"{url}#")
        for host in (url.split("/")[2], "192.168.7.7", "localhost", socket.gethostname()):
            assert api.get("/puzzles", headers={"Host": host}).status_code == 200, host
        problem(api.get("/puzzles", headers={"Host": "other.example"}), 400, "host_not_allowed")


@pytest.mark.parametrize(
    ("typed", "url", "host"),
    [
        (" HTTP://192.168.1.20:8000 ", "http://192.168.1.20:8000/", "192.168.1.20"),
        ("https://Example.com:443/a/b//#", "https://example.com/a/b/", "example.com"),
        ("http://[fd00::1]:8000/", "http://[fd00::1]:8000/", "[fd00::1]"),
        ("https://bücher.example", "https://xn--bcher-kva.example/", "xn--bcher-kva.example"),
    ],
)
def test_a_public_url_is_read_as_a_browser_reads_it(typed, url, host):
    settings = Settings(public_url=typed, allowed_hosts="other.example")
    assert (settings.public_url, settings.host_patterns) == (url, ["other.example", host])


@pytest.mark.parametrize(
    "typed", ["example.com:8000", "ftp://a", "http://me:secret@a", "http://a/?b", "http://a/#b"]
)
def test_a_public_url_that_would_break_links_is_refused(typed):
    with pytest.raises(ValidationError, match="must begin with http://"):
        Settings(public_url=typed)
