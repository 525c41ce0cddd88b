"""Proofs that a person can follow, and hints made from them. Plain Python, over any game with WordDe's clues."""
