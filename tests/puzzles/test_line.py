from stackpar_puzzles.line import best_of, replay
from stackpar_puzzles.registry import PUZZLES
from tests.support.truth import card_of


def line(moves, lower_bound):
    return replay(PUZZLES["abacostack"], card_of("AA-BB"), moves.split(), lower_bound)


def test_the_rest_of_a_line_keeps_what_is_left_of_its_bound():
    whole = line("1u 1l 2u 2l", lower_bound=2)
    assert whole.rest_from(whole.steps[0].board).par == (3, 1)
    assert whole.rest_from(whole.steps[2].board).par == (1, 0)
    assert whole.rest_from(card_of("BB-AA")) is None


def test_the_rest_of_a_line_leaves_out_a_loop():
    looping = line("1u 1d 2u", lower_bound=1)
    assert looping.rest_from(looping.start).moves == ["2u"]


def test_the_best_of_lines_has_the_shortest_moves_and_the_highest_bound():
    best = best_of([line("1u 1d 2u", lower_bound=1), line("2u", lower_bound=0)])
    assert (best.moves, best.par.optimal) == (["2u"], True)


def test_a_bound_above_a_solution_is_dropped_and_does_not_become_a_proof():
    assert line("1u 1l", lower_bound=3).par == (2, 0)
    assert best_of([line("1u 1d 1u 1d 2u", 5), line("1u 1d 2u", 1)]).par == (3, 1)
