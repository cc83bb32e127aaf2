"""Short ways to call the API in tests."""

import re
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from stackpar_puzzles.registry import PUZZLES
from tests.support.play import board_after

FIRST_CARD = "BAA-ABB-CCC"
FIRST_SOLUTION = ["1u", "1l", "2u", "2l", "1d", "0r", "1r", "2d"]
THREE_BLOCKS = ["0>2", "0>1", "2>1", "0>2", "1>0", "1>2", "0>2"]
LARGE_CARD = "BCED-EEDE-ACBC-DCBB-ADAA"


def ok(response, status=200):
    assert response.status_code == status, response.text
    return response.json()


def problem(response, status, code):
    assert response.headers["content-type"] == "application/problem+json", response.text
    document = response.json()
    assert (response.status_code, document["code"]) == (status, code), document
    assert (document["status"], document["type"]) == (status, f"/problems/{code}")
    assert document["title"]
    assert document["detail"].isprintable()
    return document


def pointers(response):
    return [error["pointer"] for error in problem(response, 422, "invalid_request")["errors"]]


class Game:
    """A new game, by default on the first card."""

    def __init__(self, client, puzzle="abacostack", **settings):
        if puzzle == "abacostack" and not settings:
            settings = {"card": FIRST_CARD}
        self.client = client
        self.created = ok(client.post("/games", json={"puzzle": puzzle, **settings}), 201)
        self.path = f"/games/{self.created['id']}"

    @classmethod
    def of(cls, client, created):
        """A game that was made in another way."""
        game = cls.__new__(cls)
        game.client, game.created, game.path = client, created, f"/games/{created['id']}"
        return game

    def post(self, action, headers=None, **body):
        return self.client.post(f"{self.path}/{action}", json=body or None, headers=headers)

    def get(self, part="", **query):
        return self.client.get(f"{self.path}/{part}".rstrip("/"), params=query)

    def play(self, moves):
        """Play legal moves, and return the game."""
        result = ok(self.post("sequence", moves=moves, max_moves=1000))
        assert result["rejected"] is None
        return result["game"]

    def now(self):
        return ok(self.get())

    def history(self):
        return every_item(self.client, f"{self.path}/moves", limit=1000, boards=True)

    def check_history_replays(self):
        """The history, played by the pure rules, must give each stored board. Returns its moves."""
        game, history = self.now(), self.history()
        rules = PUZZLES[game["puzzle"]]
        board = pure_board(game["start"])
        for number, item in enumerate(history, start=1):
            board = board_after(rules, board, item["move"])
            assert (item["number"], pure_board(item["board"])) == (number, board)
        assert (pure_board(game["board"]), game["move_count"]) == (board, len(history))
        assert (game["status"] == "solved") == (game["board"] == game["goal"])
        return [item["move"] for item in history]


def sign_up(server, name="Tester"):
    """A new player's token."""
    with server.client() as guest:
        return ok(guest.post("/players", json={"name": name}), 201)["token"]


def pure_board(shown):
    if isinstance(shown, list):
        return tuple(map(tuple, shown))
    row = "".join(bead or "." for bead in shown["top_row"])
    return PUZZLES["abacostack"].notation.decode(f"{row}/{'-'.join(map(''.join, shown['stacks']))}")


def every_item(client, path, **query):
    page = ok(client.get(path, params=query))
    items = page["items"]
    while page["next_cursor"]:
        page = ok(client.get(path, params={**query, "cursor": page["next_cursor"]}))
        items += page["items"]
    return items


def at_once(tasks):
    """Release the functions together, each in its own thread, and return their results."""
    barrier = Barrier(len(tasks))

    def run(task):
        barrier.wait()
        return task()

    with ThreadPoolExecutor(len(tasks)) as threads:
        return list(threads.map(run, tasks))


def page_files(client):
    """The path under which the page's own files are served."""
    return re.search(r'"(web/\w+)/main\.js"', client.get("/").text).expand(r"/\1")
