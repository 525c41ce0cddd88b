"""Lets `python -m wordroom` do what the `wordroom` command does."""

from wordroom.cli import main

if __name__ == "__main__":
    main()
