"""Wordroom: two five-letter word games for friends.

Every module in this package is internal and may change in any release. What stays
stable is the command line, the protocol and the game record; see docs/protocol.md.
"""

__version__ = "0.1.0"
