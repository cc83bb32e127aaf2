"""The service's answers, for players. Its own wording may name routes and JSON."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime

from stackpar_cli.play.client import Client, Json, Refused

KEYS = "U undoes a move, H gives a hint, R resets, Q quits, and ? lists these and the legal moves."
OFFER_OF_MISTAKES = "M shows your mistakes. That counts as help in later attempts at this game."
OFFER_OF_ANOTHER_TRY = "R tries this item again. Your shortest win without help counts."
KEEP_THE_TOKEN = (
    "Keep it: it is shown only this once. "
    "From now on, give it as --token or set STACKPAR_TOKEN to it, and leave out --name."
)
NO_OPEN_SIGN_UP = "This server signs nobody up without a key. Ask whoever runs it for a --token."
HINT_WARNING = "After a hint, a win of this item counts as one with help. Show a hint?"
CHALLENGE_DELETED = "The challenge was deleted, and its results with it. Your games stay."

_MISTAKES_SHOWN = 20
# The board shows the pegs' numbers, so the game has no such option.
_ADVICE_ON_FIRST_PEG = re.compile(r"\. .*first_peg.*")
_REFUSALS = {
    "game_not_found": "You have no game with that id. It may need another --url or --token.",
    "unauthorized": "The server needs the token of one of its players. Check --token.",
    "challenge_not_found": (
        "There is no such challenge here. Give its whole link, or its --url. "
        "A code works only while its challenge is open."
    ),
    "challenge_closed": "The challenge has just closed.",
    "game_over": "This game has ended elsewhere.",
    "database_unavailable": "The saved games cannot be reached just now. Try again shortly.",
}


def moves(count: int) -> str:
    return "1 move" if count == 1 else f"{count} moves"


def par(game: Json) -> str:
    length = game["par"]["length"]
    if game["par"]["optimal"]:
        return f"Par is {length}."
    return f"Par is {length} (the best known)."


def best(game: Json) -> str:
    fewest, unaided = game["best"], game["best_unaided"]
    if unaided == fewest:
        return moves(fewest)
    return (f"{moves(unaided)}, or " if unaided else "") + f"{moves(fewest)} with help"


def refusal(refused: Refused) -> str:
    return _REFUSALS.get(refused.code, str(refused))


def par_change(before: Json, after: Json) -> str | None:
    former, present = before["par"]["length"], after["par"]["length"]
    if present >= former:
        return None
    if after["status"] == "solved":
        return f"You beat the best known solution, which took {former} moves!"
    return f"A shorter solution was found: the best known falls from {former} to {present}."


def played(turn: Json) -> str:
    return f"Played: {' '.join(turn['applied'])}"


def mishaps(turn: Json, how_to_move: str) -> Iterator[str]:
    """A line for each thing that kept a turn from going as it was typed."""
    game, rejected = turn["game"], turn["rejected"]
    if rejected and rejected["reason"] == "malformed_move":
        yield f"'{rejected['move']}' is not a move. {how_to_move} ? gives help."
    elif rejected:
        yield f"Invalid move. {_ADVICE_ON_FIRST_PEG.sub('.', rejected['detail'])}"
    if turn["skipped"]:
        yield f"Not played after it: {' '.join(turn['skipped'])}"
    if turn["ignored"]:
        read = len(turn["applied"]) + bool(rejected) + len(turn["skipped"])
        yield f"Only {moves(read)} at a time; ignored: {' '.join(turn['ignored'])}"
    if game["status"] != "solved" and game["goal"] in turn["boards"]:
        since = moves(turn["boards"][::-1].index(game["goal"]))
        yield f"You passed through the goal, but only a turn's end counts. Undo {since} to win."


def mistakes(review: Json) -> Iterator[str]:
    """A line for each move that is proven to have lost something, then the total."""
    steps = [step for step in review["steps"] if step["lost"]]
    for step in steps[:_MISTAKES_SHOWN]:
        instead = f"{step['better']} was better" if step["better"] else "you stood on the goal"
        yield f"Move {step['number']}, {step['move']}, lost {moves(step['lost'])}: {instead}."
    if unshown := steps[_MISTAKES_SHOWN:]:
        yield f"And {len(unshown)} more in the first {moves(len(review['steps']))}."
    if review["exact"]:
        yield f"You lost {moves(review['lost'])} in all." if review["lost"] else "No mistakes."
    else:
        yield f"You lost {moves(review['lost'])} to the best known. Only proven mistakes are shown."


def closing(challenge: Json) -> str:
    if not challenge["closes_at"]:
        return "It has no closing time."
    moment = datetime.fromisoformat(challenge["closes_at"]).astimezone(UTC)
    when = f"{moment:%Y-%m-%d at %H:%M} UTC"
    with suppress(OSError):  # Windows knows no local time after the year 3000.
        if (local := moment.astimezone()).utcoffset():
            when += f", which is {local:%Y-%m-%d at %H:%M} your time"
    return f"It {'closed' if challenge['closed'] else 'closes'} on {when}."


def who_sees(challenge: Json, name: str, is_shown: bool) -> str:
    if is_shown:
        who = f"So does your name, {name}, until you give --hide-name."
    else:
        only = "you" if challenge["id"].startswith("daily") else "you and its maker"
        who = f"Only {only} see your name, {name}. To show it to all, give --show-name."
    return (
        f"Your results show to everyone who can open this challenge. {who} "
        "Your games stay private. A win after a hint counts for less."
    )


RESULT_COLUMNS = ("rank", "player", "solved", "unaided", "moves")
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


def result_rows(page: Json) -> Iterator[list[str]]:
    """The leaders, and the player's own result wherever it ranks. Equal names get a tag."""
    mine = page["me"]
    shown = page["items"] + ([mine] if mine and mine not in page["items"] else [])
    bearers = Counter(_as_it_reads(result["player"]["name"]) for result in shown)
    for result in shown:
        player = result["player"]
        tag = f" #{player['id'][:_TAG_LENGTH]}" if bearers[_as_it_reads(player["name"])] > 1 else ""
        name = harmless(player["name"]) + tag + (" (you)" if result == mine else "")
        yield [str(result["rank"]), name, *(str(result[total]) for total in RESULT_COLUMNS[2:])]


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
    return f"Your result for this item is {moves(counted['best'])}{with_help}."
