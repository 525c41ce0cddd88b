"""Notifications by Web Push, for people who are not looking.

`Notifier` hears of each move and stores the news that it makes. `Courier` later sends a device all its news that is
still true, as one message. Only `sender.py` imports the libraries, and it is loaded when it is first needed.
"""
