"""AbacoStack and the Tower of Hanoi: tasks, scores and games in your own process.

    import stackpar

    for task in stackpar.tasks("hanoi", blocks=6, count=100, seed="train"):
        reward = stackpar.score(task.setup, ask_the_model(task.prompt))

A *setup* names one puzzle. It is the dict that a task holds, or any body of `POST /games`:

    {"puzzle": "hanoi", "blocks": 3}
    {"puzzle": "abacostack", "card": "BAA-ABB-CCC"}

It may come from a data frame or a dataset, with their nulls, floats and arrays. A bad one raises a
`ValueError` that names the field. A puzzle's *par* is the fewest moves that solve it.

All of this needs no server, starts no process and prints nothing. It is safe in threads, and in
forked or spawned workers. Only a search in AbacoStack loads Numba. The first on a machine compiles
the solver, which takes up to half a minute.

For annotations, there are also the types `Task`, `Review`, `Solution`, `Turn` and `Hint`.
"""

from stackpar.answers import review, score
from stackpar.dealing import tasks
from stackpar.game import Game
from stackpar.game import Hint as Hint
from stackpar.game import Turn as Turn
from stackpar.solving import solve
from stackpar_models.reviews import Review as Review
from stackpar_models.solutions import Solution as Solution
from stackpar_models.tasks import Task as Task

__all__ = ["Game", "review", "score", "solve", "tasks"]
__version__ = "0.2.0"
