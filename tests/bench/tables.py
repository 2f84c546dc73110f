"""Markdown tables, and ratios beside their goals."""

from collections.abc import Mapping

MOST_GROWTH = 11


class Table:
    """Prints each row at once, since the next may take a while. `columns` has each heading's width."""

    def __init__(self, title: str, columns: Mapping[str, int]) -> None:
        self.widths = list(columns.values())
        print(f"\n{title}\n")
        self.add(*columns)
        self.add(*("-" * width for width in self.widths))

    def add(self, *cells: str) -> None:
        padded = [*cells, *[""] * (len(self.widths) - len(cells))]
        print("| " + " | ".join(cell.ljust(width) for cell, width in zip(padded, self.widths)) + " |", flush=True)


def at_most(ratio: float, goal: float) -> str:
    return f"{ratio:.2f}x ({goal:g}x){' MISSED' * (ratio > goal)}"
