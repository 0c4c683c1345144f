"""Measuring words and breaking them into lines."""

import subprocess
import sys
from pathlib import Path

import pytest

from amazing.draw import lettering
from amazing.draw.lettering import LEADING, fitted, load_font, width_of, wrapped


def test_our_font_is_read_as_reportlab_reads_it():
    font = load_font()
    for code in (*range(0x20, 0x3000, 7), *map(ord, "©—★😀迷")):
        if font.face.charToGlyph.get(code):
            assert width_of(chr(code), 1, None) == pytest.approx(font.stringWidth(chr(code), 1))
    assert width_of("迷", 1, None) == 1.25
    assert width_of("Wi", 2048, None) == 2025 + 569


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("11 22 33\n\n44", ["11 22", "33", "", "44"]),
        ("11 2\xa033", ["11", "2\xa033"]),
        ("1 2222222 3", ["1", "22222", "22 3"]),
        ("भूभूभू", ["भूभू", "भू"]),
    ],
)
def test_lines_break_at_spaces_and_never_before_a_mark(text, lines):
    assert wrapped(text, 10, 33, None) == lines


def test_fitting_thousands_of_words_measures_each_letter_only_a_few_times(monkeypatch):
    measured, text = [], "maze " * 4000
    monkeypatch.setattr(lettering, "_width", lambda *each: measured.append(1) or 0.5)
    size = fitted(text, 40, 400, 100, None)
    assert len(measured) < 12 * len(text)
    assert " ".join(lines := wrapped(text, size, 400)) == text.strip()
    assert 90 < len(lines) * size * LEADING <= 100


def test_a_caption_for_a_browser_needs_no_extra():
    code = """import sys
sys.modules["reportlab"] = sys.modules["PIL"] = None
from amazing import Look, Maze
for name in "a.svg", "a.html":
    Maze.generate(5, 5).save(name, look=Look(caption="Go home"))"""
    subprocess.run([sys.executable, "-c", code], check=True)
    assert all(">Go home<" in Path(name).read_text("utf-8") for name in ("a.svg", "a.html"))
