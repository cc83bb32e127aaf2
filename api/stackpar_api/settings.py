"""The service's settings, read from `STACKPAR_*` environment variables."""

import os
import re
from contextlib import suppress
from ipaddress import ip_address, ip_network
from pathlib import Path
from typing import Annotated

from platformdirs import user_data_path
from pydantic import BeforeValidator, Field, HttpUrl, SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from stackpar_puzzles.puzzle import SolverSettings

LOOPBACK_NAMES = ("localhost", "127.0.0.1", "[::1]")
_NO = ("0", "false", "no", "off")
_HOST = r"(?:[a-z0-9_.-]+|\[[0-9a-f:.]+\])"


class CannotStart(Exception):
    """A reason, in one line, why the service will not start."""


def _split_at_commas(value: object) -> object:
    if not isinstance(value, str):
        return value
    return [item.strip().lower().rstrip("/") for item in value.split(",") if item.strip()]


CommaList = Annotated[list[str], NoDecode, BeforeValidator(_split_at_commas)]


def data_folder() -> Path:
    return user_data_path("stackpar", appauthor=False)


def is_loopback(host: str) -> bool:
    """Takes a name or an address, without a port."""
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host.lower().removesuffix(".") == "localhost"
    return (getattr(address, "ipv4_mapped", None) or address).is_loopback


def _default_database_url() -> str:
    path = data_folder() / "stackpar.sqlite3"
    return URL.create("sqlite", database=str(path)).render_as_string()


def _check_each(items: list[str], pattern: str, expected: str) -> list[str]:
    for item in items:
        if not re.fullmatch(pattern, item):
            raise ValueError(f"{item!r} is not {expected}")
    return items


class TableSettings(BaseSettings):
    """Those that commands need even without a database. No text is a bad value for them."""

    model_config = SettingsConfigDict(env_prefix="STACKPAR_", env_ignore_empty=True, frozen=True)

    tables_folder: Path | None = None
    make_tables: bool = True

    @field_validator("tables_folder", mode="before")
    @classmethod
    def _any_path(cls, value: object) -> object:
        """Pydantic's own reading would refuse a name that is not UTF-8."""
        if not isinstance(value, str):
            return value
        return Path(value) if value else None

    @field_validator("make_tables", mode="before")
    @classmethod
    def _anything_but_no(cls, value: object) -> object:
        return value.strip().lower() not in _NO if isinstance(value, str) else value

    @property
    def for_solver(self) -> SolverSettings:
        return SolverSettings(self.tables_folder, self.make_tables)


class Settings(TableSettings):
    """docs/operations.md explains each of these."""

    database_url: str = Field(default_factory=_default_database_url, repr=False)
    host: str = "127.0.0.1"
    root_path: str = ""
    public_url: str = ""
    guests: bool | None = None
    """Unset, anyone may play as the guest, but only this machine may list the guest's games."""
    signup_key: SecretStr | None = None
    allowed_hosts: CommaList = []
    cors_origins: CommaList = []
    trusted_proxies: CommaList = ["127.0.0.1", "::1"]
    rate_limit: int = Field(default=1000, ge=0)
    streams: int = Field(default=2000, ge=0)
    streams_per_client: int = Field(default=100, ge=0)
    solver_processes: int = Field(default=2, ge=1, le=64)
    warm_solver: bool = True

    @field_validator("database_url")
    @classmethod
    def _usable_database(cls, text: str) -> str:
        read_database_url(text)
        return text

    @field_validator("allowed_hosts")
    @classmethod
    def _host_names(cls, hosts: list[str]) -> list[str]:
        pattern = rf"\*|(?:\*\.)?{_HOST}"
        return _check_each(hosts, pattern, "a host name without a port, *.example.com or *")

    @field_validator("cors_origins")
    @classmethod
    def _origins(cls, origins: list[str]) -> list[str]:
        pattern = rf"\*|[a-z][a-z0-9+.-]*://{_HOST}(?::[0-9]+)?"
        _check_each(origins, pattern, "an origin like https://example.com, or *")
        # A browser leaves out its scheme's own port.
        return [re.sub(r"^(https://.*):443$|^(http://.*):80$", r"\1\2", each) for each in origins]

    @field_validator("root_path")
    @classmethod
    def _prefix(cls, text: str) -> str:
        path = f"/{text.strip().strip('/')}".rstrip("/")
        return _check_each([path], r"(/[A-Za-z0-9._~-]+)*", "a path like /puzzles-app")[0]

    @field_validator("public_url")
    @classmethod
    def _page_url(cls, text: str) -> str:
        """It ends in a slash, since the page's own URLs are relative."""
        if not text.strip():
            return ""
        with suppress(ValidationError):
            url = HttpUrl(text.strip())
            if not (url.username or url.password or url.query or url.fragment):
                return f"{str(url).rstrip('/?#')}/"
        raise ValueError(
            "must begin with http:// or https://, and hold no password, ? or #. "
            "Examples are http://192.168.1.20:8000 and https://example.com/puzzles"
        )

    @field_validator("trusted_proxies")
    @classmethod
    def _networks(cls, proxies: list[str]) -> list[str]:
        return [proxy if proxy == "*" else str(ip_network(proxy)) for proxy in proxies]

    @property
    def database(self) -> URL:
        return read_database_url(self.database_url)

    @property
    def on_loopback(self) -> bool:
        return is_loopback(self.host)

    @property
    def host_patterns(self) -> list[str]:
        """On loopback only its own names, so that a web page cannot get in by DNS rebinding."""
        hosts = self.allowed_hosts or ([*LOOPBACK_NAMES, self.host] if self.on_loopback else ["*"])
        public_host = self.public_url and HttpUrl(self.public_url).host
        return [*hosts, public_host] if public_host else hosts


def load_settings() -> Settings:
    """Raises `CannotStart` for a bad setting."""
    _refuse_misspelt_names()
    try:
        return Settings()
    except ValidationError as error:
        faults = (
            f"STACKPAR_{str(fault['loc'][0]).upper()}: {fault['msg'].removeprefix('Value error, ')}"
            for fault in error.errors()
        )
        raise CannotStart("; ".join(faults)) from None


def _refuse_misspelt_names() -> None:
    """A misspelt sign-up key would leave the server open. Other names may be Kubernetes' own."""
    names = [f"STACKPAR_{field.upper()}" for field in Settings.model_fields]
    for given in os.environ:
        if given.upper().startswith("STACKPAR") and given.upper() not in names:
            for name in names:
                if _slips_of(given) & _slips_of(name):
                    raise CannotStart(f"{given!a} is not a setting. Rename it to {name}.")


def _slips_of(name: str) -> set[str]:
    """Two names share one of these if a letter was added, dropped, changed or moved."""
    letters = re.sub("[-_]", "", name.upper())
    return {letters[:at] + letters[at + 1 :] for at in range(len(letters) + 1)}


_POSTGRESQL_NAMES = ("postgres", "postgresql", "postgresql+psycopg")
# These are for other drivers, and mean nothing to ours.
_FOREIGN_OPTIONS = ("pgbouncer", "connection_limit", "pool_timeout", "statement_cache_size", "supa")
# It runs to the last @ before the options.
_PASSWORD = re.compile(r"^([^:/]+://[^:/]*:)([^@]*(?:@(?:(?!\?\w+=)[^@])*)*)(?=@)")
_SLASH_MISSING = re.compile(r"^sqlite://(?=[.~]|[A-Za-z]:[\\/])")


def read_database_url(text: str) -> URL:
    """Raises `ValueError`, in words that never quote the URL."""
    text = _SLASH_MISSING.sub("sqlite:///", text.strip())
    text = _PASSWORD.sub(lambda match: match[1] + match[2].replace("@", "%40"), text)
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = None
    if url and url.drivername in _POSTGRESQL_NAMES:
        return url.set(drivername="postgresql+psycopg").difference_update_query(_FOREIGN_OPTIONS)
    if url is None or url.drivername != "sqlite" or url.host or url.port or url.username:
        raise ValueError("must be like sqlite:///games.sqlite3 or postgresql://user@host/name")
    if url.database is None or url.database in ("", ":memory:"):
        raise ValueError("must name a file, since games in memory would be lost")
    if url.database.startswith(("~/", "~\\")):
        return url.set(database=str(Path(url.database).expanduser()))
    return url
