"""Scores and reviews of answers."""

from typing import Any

from stackpar.setups import Checked, Setup, check
from stackpar.solving import make_ready
from stackpar.values import as_json
from stackpar_models.reviews import Review, show_review
from stackpar_puzzles.puzzle import Par
from stackpar_puzzles.review import verdict
from stackpar_puzzles.review.distance_graph import DistanceGraph
from stackpar_puzzles.review.playing import TooManyMoves, Unreadable
from stackpar_puzzles.review.scoring import Question, bare_score, reference_par


def score(setup: Setup, reply: object, **options: Any) -> float:
    """0 unless the reply wins. A win scores the par over its moves, so a shortest scores 1.

    The reply is a text with the moves somewhere in it, a list of moves, or chat messages. Anything
    else scores 0, and so do more than 100,000 moves. The same reply always gets the same score.

    No option is needed. To say how a text is read, there are `first_peg`, `after`, `answer`,
    `template`, `peg_names` and `other_lines`, as in `POST /reviews`.
    """
    return bare_score(check(setup, options).question, as_json(reply), par_for_a_score)


def review(setup: Setup, reply: object, **options: Any) -> Review:
    """Say why a reply has its score, and rate each move. That takes far longer than `score`.

    It has the fields of `POST /reviews` as attributes, such as `verdict`, `score`, `rejected`,
    `advice`, `first_mistake` and `steps`. `model_dump()` gives them as a dict.

    Beside the options of `score`, there are `seconds`, `offset`, `limit`, `boards` and `options`.
    """
    checked = check(setup, options)
    found = review_of(checked, as_json(reply))
    return show_review(checked.question.puzzle.name, found, checked.options.boards)


def review_of(
    checked: Checked, answer: object, graph: DistanceGraph[Any] | None = None
) -> verdict.Review[Any]:
    """An answer that is too long gets a verdict too, or a mean would leave it out."""
    (puzzle, start, goal, reading), options = checked
    make_ready(puzzle, goal)
    try:
        return verdict.review(puzzle, options.submit(start, goal, answer, reading), graph=graph)
    except TooManyMoves as error:
        return review_of(checked, Unreadable(str(error)), graph)


def par_for_a_score(question: Question) -> Par:
    if question.needs_search:
        make_ready(question.puzzle, question.goal)
    return reference_par(question)
