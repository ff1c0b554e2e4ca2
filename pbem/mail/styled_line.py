"""A line's words, which the readers of quotes and headers judge, with how they were written."""

from pbem.store.model.styles import Styled, plain


class StyledLine(str):
    """It is the plain words, so that a reader which only moves lines between zones keeps their styles."""

    styled: str
    marks: str  # the ">" that opened it

    def __new__(cls, styled: str, marks: str = "") -> "StyledLine":
        line = super().__new__(cls, plain(styled).rstrip())
        line.styled, line.marks = styled, marks
        return line


def styled(line: str) -> str:
    return line.styled if isinstance(line, StyledLine) else line


def marks_of(line: str) -> str:
    return line.marks if isinstance(line, StyledLine) else ""


def without_marks(line: str, length: int) -> StyledLine:
    rest = Styled(line.styled).cut(length, len(line)) if isinstance(line, StyledLine) else line[length:]
    return StyledLine(rest, line[:length])
