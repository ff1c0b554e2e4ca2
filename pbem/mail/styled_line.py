"""A line's words, which the readers of quotes and headers judge, with how they were written."""

from pbem.store.model.styles import PART, Styled, has_marks, plain

SIGNATURE_MARK = "-- "  # the one line that keeps its last space, which tells it from a writer's own dashes


class StyledLine(str):
    """It is the plain words, so that a reader which only moves lines between zones keeps their styles."""

    __slots__ = ("marks", "styled")
    styled: str
    marks: str  # the ">" that opened it

    def __new__(cls, styled: str, marks: str = "") -> "StyledLine":
        words = plain(styled)
        if words != words.rstrip():  # so that a place in the words is the same place in both
            whole = Styled(styled)
            words = words.rstrip()
            spaces = whole.cut(len(words) + 1, len(whole.plain))
            styled = whole.cut(0, len(words)) + "".join(each[0] for each in PART.finditer(spaces))
        line = str.__new__(cls, words)
        line.styled, line.marks = styled, marks
        return line


def as_line(styled: str) -> str:
    if styled == SIGNATURE_MARK:
        return styled
    return StyledLine(styled) if has_marks(styled) else styled.rstrip()


def styled(line: str) -> str:
    return line.styled if isinstance(line, StyledLine) else line


def marks_of(line: str) -> str:
    return line.marks if isinstance(line, StyledLine) else ""


def without_marks(line: str, length: int) -> StyledLine:
    rest = Styled(line.styled).cut(length, len(line)) if isinstance(line, StyledLine) else line[length:]
    return StyledLine(rest, line[:length])
