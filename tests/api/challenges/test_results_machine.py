"""Random play in a challenge, with its results held at every step to a plain model."""

from dataclasses import dataclass, field
from datetime import UTC, datetime

from hypothesis import seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.support.calls import Game, ok, problem
from tests.support.together import Challenge, win_in

ITEMS = (1, 2)


@dataclass(eq=False)
class Entry:
    game: Game | None
    """None once it is deleted."""
    player: int
    item: int
    helped: bool = False
    in_play: bool = True
    attempts: int = 1
    wins: list = field(default_factory=list)


class Playing(RuleBasedStateMachine):
    def __init__(self, new_player):
        super().__init__()
        self.new_player, self.challenge = new_player, Challenge(new_player())
        self.players = [new_player(str(number)) for number in range(3)]
        self.removed = set()
        self.entries, self.joined, self.is_closed = [], [], False

    @property
    def with_games(self):
        return [entry for entry in self.entries if entry.game]

    def some_entry(self, data):
        return data.draw(st.sampled_from(self.with_games))

    def forget(self, gone):
        self.entries = [entry for entry in self.entries if entry not in gone]
        self.joined = [each for each in self.joined if any(e.player == each for e in self.entries)]

    @rule(player=st.integers(0, 2), item=st.sampled_from(ITEMS))
    def join(self, player, item):
        answer = self.challenge.ask_to_join(self.players[player], item)
        own = [each for each in self.entries if (each.player, each.item) == (player, item)]
        if own and own[0].game:
            assert ok(answer)["id"] == own[0].game.created["id"]
        elif self.is_closed:
            problem(answer, 409, "challenge_closed")
        elif own:
            own[0].game, own[0].in_play = Game.of(self.players[player], ok(answer, 201)), True
            own[0].attempts += 1
        else:
            self.entries.append(Entry(Game.of(self.players[player], ok(answer, 201)), player, item))
            self.joined += [] if player in self.joined else [player]

    @precondition(lambda self: self.with_games)
    @rule(data=st.data(), moves=st.integers(1, 4), by_undo=st.booleans())
    def win(self, data, moves, by_undo):
        entry = self.some_entry(data)
        if not entry.in_play:
            self.reset_game(entry)
        entry.game.play(win_in(moves) + ["2>0"] * by_undo)
        if by_undo:
            ok(entry.game.post("undo"))
        ended_at = ok(entry.game.get("attempts"))["items"][-1]["ended_at"]
        if not self.is_closed:
            entry.wins.append((entry.helped, moves, datetime.fromisoformat(ended_at)))
        entry.in_play = False

    @precondition(lambda self: self.with_games)
    @rule(data=st.data(), kind=st.sampled_from(["hint", "solution", "review"]))
    def get_help(self, data, kind):
        entry = self.some_entry(data)
        entry.helped |= entry.game.post(kind).is_success

    @precondition(lambda self: self.with_games)
    @rule(data=st.data())
    def reset(self, data):
        self.reset_game(self.some_entry(data))

    def reset_game(self, entry):
        ok(entry.game.post("reset"))
        entry.attempts, entry.in_play = entry.attempts + (not self.is_closed), True

    @precondition(lambda self: len(self.with_games) > 1)
    @rule(data=st.data(), whole_player=st.booleans())
    def delete(self, data, whole_player):
        entry = self.some_entry(data)
        client = self.players[entry.player]
        assert client.delete("/players/me" if whole_player else entry.game.path).status_code == 204
        if whole_player:
            self.players[entry.player] = self.new_player(str(entry.player))
            self.forget([each for each in self.entries if each.player == entry.player])
        entry.game = None

    @precondition(lambda self: len(self.with_games) > 1)
    @rule(data=st.data())
    def remove_an_entrant(self, data):
        player = self.some_entry(data).player
        assert self.challenge.remove(self.players[player]).status_code == 204
        self.forget([entry for entry in self.entries if entry.player == player])
        self.removed.add(self.players[player])

    @precondition(lambda self: len(self.entries) > 2 or self.is_closed)
    @rule(data=st.data())
    def move_the_closing_time(self, data):
        times = [at for entry in self.entries for _, _, at in entry.wins]
        closes_at = data.draw(st.sampled_from([None, datetime(2001, 1, 1, tzinfo=UTC), *times]))
        self.is_closed = closes_at is not None
        ok(self.challenge.change(closes_at=closes_at and closes_at.isoformat()))

    def expected_result(self, player):
        items = dict.fromkeys(ITEMS, (0, None))
        for entry in (each for each in self.entries if each.player == player):
            items[entry.item] = entry.attempts, min(entry.wins, default=None)
        wins = [win for _, win in items.values() if win]
        unaided, moves = sum(not win[0] for win in wins), sum(win[1] for win in wins)
        order = -unaided, -len(wins), moves, sorted(win[2] for win in wins)[-1:]
        name = str(player)
        if (client := self.players[player]) in self.removed:
            name = f"Player {ok(client.get('/players/me'))['id'][:4]}"
        return order, (name, unaided, len(wins), moves, list(items.values()))

    @invariant()
    def the_results_are_the_models(self):
        expected = sorted(map(self.expected_result, self.joined), key=lambda each: each[0])
        orders = [order for order, _ in expected]
        page = ok(self.challenge.maker.get(f"{self.challenge.path}/results?limit=1"))
        assert page["total"] == len(expected)
        assert [(each["rank"], summary(each)) for each in self.challenge.results(limit=2)] == [
            (1 + orders.index(order), result) for order, result in expected
        ]


def summary(result):
    def win(item):
        return item["assisted"], item["best"], datetime.fromisoformat(item["solved_at"])

    items = [(item["attempts"], item["best"] and win(item)) for item in result["items"]]
    return result["player"]["name"], result["unaided"], result["solved"], result["moves"], items


def test_results_follow_a_plain_model(server, new_player):
    machine = seed(server.database_url[0])(lambda: Playing(new_player))  # One for each database.
    run_state_machine_as_test(machine, settings=settings(max_examples=3, stateful_step_count=40))
