"""The `wordroom` command. Every worker process imports this module afresh, so it imports nothing until it is run."""


def main() -> None:
    from wordroom.cli.commands import run

    raise SystemExit(run())
