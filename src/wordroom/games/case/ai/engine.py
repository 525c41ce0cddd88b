"""The Case's `Engine`, which also deals and proves, for worker processes to call."""

from wordroom.games.case.ai.analysis import analyse_part, count_parts, report
from wordroom.games.case.ai.assist import assist, prove
from wordroom.games.case.ai.dealer import deal
from wordroom.games.case.ai.expert import choose_move, suggest

__all__ = ["analyse_part", "assist", "choose_move", "count_parts", "deal", "prove", "report", "suggest"]
