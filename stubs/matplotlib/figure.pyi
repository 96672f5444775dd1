"""Figures."""

from typing import Any

from matplotlib.axes import Axes

class Figure:
    def add_subplot(self, *args: Any, **kwargs: Any) -> Axes: ...
    def subplots(self, nrows: Any = 1, ncols: Any = 1, **kwargs: Any) -> Axes: ...
