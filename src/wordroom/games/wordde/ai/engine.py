"""WordDe Challenge's `Engine`: all of its heavy thinking, for worker processes to call."""

from wordroom.games.wordde.ai.analysis import analyse_part, count_parts, report
from wordroom.games.wordde.ai.assist import assist, prove
from wordroom.games.wordde.ai.bot import choose_move, suggest

__all__ = ["analyse_part", "assist", "choose_move", "count_parts", "prove", "report", "suggest"]
