"""A legal move for whoever is due to make one, in either game."""

from functools import cache

from wordroom.languages import load_lexicon


@cache
def _words():
    """Everyday words of five different letters, no two of them anagrams."""
    by_letters = {frozenset(word): word for word in sorted(load_lexicon().everyday)}
    return [word for letters, word in by_letters.items() if len(letters) == 5]


def next_move(view, chance):
    """This viewer's move, or None if the game waits for someone else."""
    if view["status"] != "playing":
        return {"type": "start"}
    choose = _party_move if view["game"] == "party" else _wordde_move
    return choose(view, view["you"], view["play"], chance)


def _party_move(view, you, play, chance):
    if play["phase"] == "round_over":
        return {"type": "next_round"}
    hosting = play["host"] is not None and you in play["sides"][play["host"]]["seats"]
    if play["phase"] == "secret":
        return {"type": "secret", "word": chance.choice(_words())} if hosting else None
    side = next(side for side in play["sides"] if you in side["seats"])
    if hosting or side["solved"] or len(side["rows"]) == 6:
        return None
    return {"type": "guess", "word": chance.choice(_words())}


def _wordde_move(view, you, play, chance):
    if you not in play["waiting"]:
        return None
    if play["phase"] == "answering":
        return {"type": "answer", "rogues": "ABC"} | ({"agents": {}} if play["round"] == 6 else {})
    used = {frozenset(clue["word"]) for clue in play["clues"]}
    word = chance.choice(_words())
    while frozenset(word) in used or set(word).isdisjoint(play["hand"]):
        word = chance.choice(_words())
    if play["phase"] == "opening":
        return {"type": "open", "word": word}
    opponents = [player["seat"] for player in view["players"] if player["seat"] != you]
    return {"type": "ask", "word": word, "target": chance.choice(opponents)}
