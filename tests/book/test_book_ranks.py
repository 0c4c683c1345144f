"""Stars that rank a book's own puzzles, and ornaments of its own kind."""

import pytest
from books import carved, kinds, pdf_of

from amazing import Look, Maze, OptionError
from amazing.book import volume


def puzzle_of(maze):
    return volume.puzzle_of("", maze._model, Look())


def stars_of(mazes):
    return volume.stars_of([puzzle_of(maze) for maze in mazes])


def stars_for(scores, usual=1):
    puzzle = puzzle_of(carved())
    return volume.stars_of([puzzle._replace(score=score, stars=usual) for score in scores])


def test_a_childs_book_rises_from_one_star_to_five():
    mazes = [Maze.generate(box=8 + at // 2, level=1 + at / 6, seed=at) for at in range(13)]
    assert {maze.confusion().stars for maze in mazes} <= {1, 2}
    stars = stars_of(mazes)
    assert (stars[0], stars[-1], set(stars)) == (1, 5, {1, 2, 3, 4, 5})


def test_puzzles_that_are_much_alike_keep_their_usual_stars():
    mazes = [Maze.generate(box=20, level=4, seed=seed) for seed in range(12)]
    (stars,) = set(stars_of(mazes))
    assert stars in {maze.confusion().stars for maze in mazes}


@pytest.mark.parametrize(
    ("scores", "usual", "stars"),
    [
        ([170], 4, [4]),
        ([97, 146], 2, [2, 2]),
        ([97, 148], 2, [2, 3]),
        ([297, 448], 5, [4, 5]),
        ([1, 900], 5, [1, 5]),
        ([20, 21] * 5 + [900], 1, [1] * 10 + [5]),
        ([2, 5, 9, 15, 25] * 2 + [9000], 1, [1, 2, 3, 4, 5] * 2 + [5]),
    ],
)
def test_a_star_more_is_half_as_much_effort_again(scores, usual, stars):
    assert stars_for(scores, usual) == stars


def test_an_ornament_is_a_new_maze_of_the_commonest_kind():
    def kind(model):
        tiling = model.tiling
        return tiling.name, bool(tiling.crossings), model.has_decoys(), 0 in model.occupied()

    other = puzzle_of(carved(9, grid="hex", shape="heart"))
    for maze in kinds().values():
        puzzle = puzzle_of(maze)
        ornament = volume.ornament([other, puzzle, puzzle], 1).model
        assert kind(ornament)[:3] == kind(puzzle.model)[:3]
        assert ornament.has_decoys() or kind(ornament) == kind(puzzle.model)
        assert ornament.arms != puzzle.model.arms


def test_an_ornament_keeps_a_words_length_but_is_no_plain_strip():
    word, strip = Maze.generate(text="Christopher", seed=1), carved(8, 60)
    tilings = (volume.ornament([puzzle_of(maze)], 1).model.tiling for maze in (word, strip))
    assert [(each.rows, each.cols) for each in tilings] == [(word.rows, word.cols), (8, 16)]


@pytest.mark.parametrize("what", ["title", "author"])
def test_thousands_of_words_are_refused_before_any_maze_is_read(what):
    with pytest.raises(OptionError, match=f"{what} may have at most 300 characters, not 301"):
        pdf_of(map(pytest.fail, "read"), **{what: "a " * 150 + "a"})
    assert pdf_of([carved()], **{what: "a " * 149 + "aa"})
