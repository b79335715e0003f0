"""A tournament's results as a table and a plot."""

import dataclasses

from gravefire.task import StrPath
from gravefire.tournament.match import MatchResult
from gravefire.tournament.ratings import MEAN_RATING, Standing


@dataclasses.dataclass(frozen=True)
class Results:
    standings: list[Standing]
    """Best first."""
    matches: list[MatchResult]

    def table(self) -> str:
        """In Markdown, with the columns lined up."""
        rows = [["Entrant", "Rating", "95%", "Won", "Drawn", "Lost", "Forfeited"]]
        for it in self.standings:
            counts = map(str, (it.wins, it.draws, it.losses, it.forfeits))
            rows.append([it.name, f"{it.rating:.0f}", f"+-{it.margin:.0f}", *counts])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * widths[0], *("-" * (width - 1) + ":" for width in widths[1:])])
        cells = [[row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])] for row in rows]
        return "\n".join(f"| {' | '.join(row)} |" for row in cells)

    def plot(self, path: StrPath) -> None:
        """Draws each rating with its interval. The file's ending chooses its format."""
        from matplotlib.figure import Figure

        figure = Figure(figsize=(7, 1.3 + 0.4 * len(self.standings)), layout="constrained")
        axes, places = figure.subplots(), range(len(self.standings))
        ratings, margins = [it.rating for it in self.standings], [it.margin for it in self.standings]
        axes.axvline(MEAN_RATING, color="0.8", linewidth=1)
        axes.errorbar(ratings, places, xerr=margins, fmt="o", capsize=3)
        axes.set_yticks(places, [f"{it.name}  ({it.wins}-{it.draws}-{it.losses})" for it in self.standings])
        axes.set_ylim(len(places) - 0.5, -0.5)
        axes.set_xlabel("Elo rating, with its 95% interval")
        axes.set_title(f"Ratings from {len(self.matches)} matches (won-drawn-lost)")
        figure.savefig(path, dpi=120)
