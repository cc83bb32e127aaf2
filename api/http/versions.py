"""If-Match and If-None-Match, whose tags are a game's versions."""

from models.problems import Refusal


def _lists(header: str, version: int) -> bool:
    # A shell easily eats the quotes, so they are optional.
    return any(tag.strip() in ("*", f'"{version}"', str(version)) for tag in header.split(","))


def check_if_match(header: str | None, version: int) -> None:
    if header is not None and not _lists(header, version):
        raise Refusal(
            "stale_version",
            f'The game is at version "{version}", which If-Match does not name. Nothing changed.',
            headers={"ETag": f'"{version}"'},
        )


def is_unchanged(if_none_match: str | None, version: int) -> bool:
    return if_none_match is not None and _lists(if_none_match.replace("W/", ""), version)
