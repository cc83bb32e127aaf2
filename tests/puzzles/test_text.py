import unicodedata

from stackpar_puzzles import text


def test_a_long_run_of_marks_is_normalised_a_stretch_at_a_time(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, part: lengths.append(len(part)) or normalize(form, part),
    )
    assert text.folded("E\u0301" + "\u0301\u0316" * 1000).startswith("\xe9")
    assert max(lengths) < 1000
