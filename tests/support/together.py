"""Short ways to use challenges and streams in tests."""

import json
from contextlib import contextmanager

from tests.support.calls import Game, every_item, ok

ONE_BLOCK = {"puzzle": "hanoi", "blocks": 1}


def win_in(moves):
    """Any number of moves that bring one block to peg 2, and leave it there."""
    if moves % 2:
        return ["0>1", "1>0"] * (moves // 2) + ["0>2"]
    return ["0>1", "1>0"] * (moves // 2 - 1) + ["0>1", "1>2"]


class Challenge:
    """A new challenge, by default of two towers of one block."""

    def __init__(self, maker, puzzles=(ONE_BLOCK, ONE_BLOCK), **fields):
        body = {"name": "Lesson", "puzzles": list(puzzles), **fields}
        self.maker, self.created = maker, ok(maker.post("/challenges", json=body), 201)
        self.id = self.created["id"]
        self.path = f"/challenges/{self.id}"

    def ask_to_join(self, client, item=1):
        return client.post(f"{self.path}/items/{item}/game")

    def join(self, client, item=1):
        answer = self.ask_to_join(client, item)
        assert answer.status_code in (200, 201), answer.text
        return Game.of(client, answer.json())

    def change(self, **fields):
        return self.maker.patch(self.path, json=fields)

    def entrant_path(self, client):
        return f"{self.path}/entrants/{ok(client.get('/players/me'))['id']}"

    def rename(self, client, name):
        return self.maker.patch(self.entrant_path(client), json={"name": name})

    def remove(self, client):
        return self.maker.delete(self.entrant_path(client))

    def results(self, **query):
        return every_item(self.maker, f"{self.path}/results", **query)


def share(game):
    return ok(game.post("share"))["key"]


@contextmanager
def watching(client, key):
    """The stream's events as they come, each a dict of its fields. A comment's name is empty."""

    def events(lines):
        fields = {}
        for line in lines:
            if line:
                name, _, value = line.partition(": ")
                fields[name] = json.loads(value) if name == "data" else value
            else:
                yield fields
                fields = {}

    with client.stream("GET", f"/shared/{key}/events") as stream:
        assert stream.status_code == 200, stream.read()
        assert stream.headers["content-type"].startswith("text/event-stream")
        yield events(stream.iter_lines())


def until_version(events, version):
    """The events up to the one with this version."""
    seen = []
    for event in (each for each in events if "id" in each):
        seen.append(event)
        if event["id"] == str(version):
            return seen
    raise AssertionError(f"The stream ended before version {version}: {seen}")
