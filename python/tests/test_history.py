"""Hand histories give the program's rows."""

import pytest

import cardsweep
from test_commands import ROOT, analyze, assert_same

SESSION = ROOT / "docs/examples/session.txt"


@pytest.mark.parametrize("options", [{}, {"by": "player"}, {"player": "Hero"}])
@pytest.mark.parametrize("paths", [SESSION, str(SESSION), [SESSION.parent]])
def test_the_rows_are_those_of_the_program(paths, options):
    flags = [word for name, value in options.items() for word in (f"--{name}", value)]
    assert_same(cardsweep.history(paths, **options), analyze(["history", str(SESSION), *flags])[0])


def test_a_damaged_hand_gives_a_warning_and_the_rest_go_on(tmp_path):
    text = SESSION.read_text(encoding="utf-8").replace("calls $26.5", "calls lots")
    (tmp_path / "hands.txt").write_text(text, encoding="utf-16")
    with pytest.warns(UserWarning, match="line 1: hand RC1004 is damaged"):
        assert cardsweep.history(tmp_path, player="Hero")["net"].tolist() == [-50, 1.35, 0]


def test_bad_input_is_refused_in_the_words_of_python(tmp_path):
    with pytest.raises(ValueError, match="cannot read"):
        cardsweep.history(tmp_path / "missing")
    with pytest.raises(ValueError, match="found no hand histories"):
        cardsweep.history(tmp_path)
    with pytest.raises(ValueError, match=r"^player: nobody"):
        cardsweep.history(SESSION, player="hero")
