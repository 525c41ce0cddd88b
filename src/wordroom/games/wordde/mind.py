"""WordDe Challenge's `Mind`: all of its heavy thinking, for worker processes to call."""

from wordroom.games.wordde.analysis import analyse_part, count_parts, report
from wordroom.games.wordde.assist import assist
from wordroom.games.wordde.bot import choose_move, suggest

__all__ = ["analyse_part", "assist", "choose_move", "count_parts", "report", "suggest"]
