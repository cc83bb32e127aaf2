"""A challenge's results, and what became of a win, in words."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from datetime import datetime

from cli.play import words
from cli.play.client import Client, Json, Refused

COLUMNS = ("rank", "player", "solved", "unaided", "moves")
# These would turn the rest of a line around, or end it. Joiners are harmless, and stay.
_DISRUPTIVE = re.compile(r"[\u2028-\u202e\u2066-\u2069]")
_BLANKS = re.compile(r"[\u115f\u1160\u2800\ufe00-\ufe0f\ufffc]")
_TAG_LENGTH = 4


def harmless(name: str) -> str:
    return _DISRUPTIVE.sub("", name)


def _as_it_reads(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    seen = (each for each in plain if unicodedata.category(each) not in ("Zs", "Cf"))
    return _BLANKS.sub("", "".join(seen))


def rows(page: Json) -> Iterator[list[str]]:
    """The leaders, and the player's own result wherever it ranks. Equal names get a tag."""
    mine = page["me"]
    shown = page["items"] + ([mine] if mine and mine not in page["items"] else [])
    bearers = Counter(_as_it_reads(result["player"]["name"]) for result in shown)
    for result in shown:
        player = result["player"]
        tag = f" #{player['id'][:_TAG_LENGTH]}" if bearers[_as_it_reads(player["name"])] > 1 else ""
        name = harmless(player["name"]) + tag + (" (you)" if result == mine else "")
        yield [str(result["rank"]), name, *(str(result[total]) for total in COLUMNS[2:])]


def fate_of_win(client: Client, game: Json, entry: Json) -> str:
    """For a game that has just been won, and was this entry when its play began."""
    try:
        challenge = client.get(f"/challenges/{entry['id']}")
        mine = client.get(f"/challenges/{entry['id']}/results?limit=1")["me"]
    except Refused as refusal:
        if refusal.code == "challenge_not_found":
            return "The challenge was deleted, so this win does not count."
        return "It is not known whether this win counts."
    if not (game["challenge"] and mine):
        return "You were removed from the challenge, so this win does not count."
    counted = mine["items"][entry["item"] - 1]
    won_at, closes_at = datetime.fromisoformat(game["updated_at"]), challenge["closes_at"]
    if closes_at and won_at > datetime.fromisoformat(closes_at):
        return "The challenge had closed, so this win does not count."
    if counted["best"] is None:
        return "This win is not in the results yet."
    with_help = ", with help" if counted["assisted"] else ""
    return f"Your result for this item is {words.moves(counted['best'])}{with_help}."
