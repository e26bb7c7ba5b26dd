"""Notebook display. Importing `drawing` on use is an exception to the order of layers."""

from __future__ import annotations


class Drawable:
    """Something that draws itself in a notebook."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        from thousand.drawing.pictures import picture

        return picture(self)
