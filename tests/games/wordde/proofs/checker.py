"""Checks proofs as a client gets them, with none of the prover's code.

A step may use only the clues that it cites and the facts that it names, and each of those must have been established.
Whether its conclusion follows is found by trying every way of filling the row.
"""

from collections import Counter
from itertools import product

from msgspec import json


class Checker:
    def __init__(self, position):
        self.position = position
        self.unseen = set(position.alphabet) - set(position.own + position.revealed)
        self.sizes = {**position.sizes, "rogue": len(self.unseen) - sum(position.sizes.values())}
        self.spares = self.sizes["rogue"] - 3

    def check(self, steps, marks=None):
        """The facts (row, letter, holds) that these steps establish, with those of the marks that they start from."""
        facts = {
            (row, letter, mark == "yes")
            for board in (self.position.known, marks or {})
            for row, letters in board.items()
            for letter, mark in letters.items()
        }
        for step in json.decode(json.encode(steps)):
            assert not (self.spares and step["row"] == "rogue" and step["holds"])
            for letter in self.unseen:
                if self.spares and all((hand, letter, False) in facts for hand in self.position.sizes):
                    facts.add(("rogue", letter, True))
            self._step(step, facts)
        return facts

    def _step(self, step, facts):
        row, letters, holds = step["row"], step["letters"], step["holds"]
        assert letters
        assert set(letters) <= self.unseen
        assert step.get("spares", self.spares) == self.spares
        if step["rule"] == "suppose":
            assert len(letters) == 1
            supposed = facts | {(row, letters, not holds)}
            for inner in step["within"]:
                assert inner["rule"] != "suppose"
                self._step(inner, supposed)
            self.check_broken(step["broken"], supposed)
            assert step["clues"] == ([step["broken"]["reading"]["clue"]] if "reading" in step["broken"] else [])
        elif step["rule"] == "place":
            others = self.sizes.keys() - {row}
            assert step["clues"] == []
            assert step["holder"] is None if holds else step["holder"] in others
            needs = product(others, letters, [False]) if holds else product([step["holder"]], letters, [True])
            assert set(needs) <= facts
        else:
            assert len(step["clues"]) in {"clue": [1], "overlap": [2], "size": [0, 1, 2]}[step["rule"]]
            self._check_figures(step)
            assert all(self._outcomes(step, row, step["clues"], facts, letter) == {holds} for letter in letters), step
        facts.update((row, letter, holds) for letter in letters)

    def check_broken(self, broken, facts):
        if broken["kind"] == "place":
            letter, holders = broken["letter"], broken["holders"]
            assert len(holders) != 1
            assert {(row, letter, bool(holders)) for row in holders or self.sizes} <= facts
        else:
            clues = [broken["reading"]["clue"]] if "reading" in broken else []
            assert not self._outcomes(broken, broken["row"], clues, facts, None)
            assert broken["too_many"] == bool(broken.get("reading", broken)["held"])

    def _outcomes(self, said, row, cited, facts, letter):
        """Whether the row holds the letter, in each filling of it that fits the cited clues and the named facts."""
        parts = [said[name] for name in ("reading", "first", "second") if name in said] or [said]
        held, lacked = ({each for part in parts for each in part[name]} for name in ("held", "lacked"))
        assert {(row, each, True) for each in held} | {(row, each, False) for each in lacked} <= facts
        clues = [self.position.clues[index] for index in cited]
        assert all(clue.target == row for clue in clues)
        counts = [(set(clue.word), clue.count) for clue in clues]
        if "size" in said:
            assert said["size"] == self.sizes[row]
            counts.append((self.unseen, said["size"]))
        # Letters that lie in the same sets are alike, so it is enough to try how many of each sort are held.
        sorts = Counter(tuple(each in some for some, _ in counts) for each in self.unseen - held - lacked - {letter})
        return {
            holds
            for holds in (False, True)
            for taken in product(*(range(many + 1) for many in sorts.values()))
            if all(
                count
                == len(some & held)
                + (holds and letter in some)
                + sum(many for sort, many in zip(sorts, taken, strict=True) if sort[at])
                for at, (some, count) in enumerate(counts)
            )
        }

    def _check_figures(self, step):
        """The numbers and letters that a sentence would be made of."""
        clues = [self.position.clues[index] for index in step["clues"]]
        if step["rule"] == "size":
            assert step["inside"] == sum(clue.count for clue in clues)
            return
        shared = set(step.get("shared", ""))
        readings = [step["reading"]] if step["rule"] == "clue" else [step["first"], step["second"]]
        for index, clue, reading in zip(step["clues"], clues, readings, strict=True):
            assert (reading["clue"], reading["count"]) == (index, clue.count)
            assert set(reading["own"]) == set(clue.word) & set(self.position.own)
            assert set(reading["spare"]) == set(clue.word) & set(self.position.revealed)
            assert set(reading["held"] + reading["lacked"]) <= set(clue.word) - shared
        if step["rule"] == "overlap":
            first, second = readings
            assert shared == set(clues[0].word) & set(clues[1].word) & self.unseen
            if step["holds"]:
                assert step["bound"] == first["count"] - len(first["held"]) == second["count"] - len(step["letters"])
            else:
                assert step["bound"] == second["count"] - len(second["held"])
