"""The commands that look after a database. All but `restore` work while it is being served."""

import sys
import time
from pathlib import Path

import click

from wordroom.cli import flags
from wordroom.cli.listing import print_json, print_table, say, some_of, when
from wordroom.cli.options import database_flag
from wordroom.cli.welcome import counted
from wordroom.upkeep import orders as o

# Neither is an environment variable: one left set would delete without asking, or change what a script reads.
_yes_flag = click.option("--yes", is_flag=True, help="Do not ask first.")
_json_flag = click.option("--json", "as_json", is_flag=True, help="Print JSON, for scripts.")


def _give(database: str, order: o.Order[o.Answer]) -> o.Answer:
    from wordroom.cli.running import run_to_end
    from wordroom.upkeep.giving import give

    return run_to_end(give(database, order))


def _confirm(what: str) -> None:
    say(f"This deletes {what}. It cannot be undone.")
    try:
        agreed = click.confirm("Go on?")
    except click.Abort:
        click.echo()
        raise click.ClickException("Nothing was deleted. To delete without being asked, add --yes.") from None
    if not agreed:
        raise click.ClickException("Nothing was deleted.")


@click.command()
@click.argument("destination", type=flags.FILE)
@database_flag
def backup(destination: Path, database: str) -> None:
    """Copy the database to a new SQLite file.

    The server may go on serving.
    """
    from wordroom import store
    from wordroom.cli.running import run_to_end

    run_to_end(store.backup(database, destination))
    say(f"Backed up {store.describe(database)} to {destination}.")


@click.command()
@click.argument("file", type=flags.FILE)
@database_flag
def restore(file: Path, database: str) -> None:
    """Load a backup into an empty database of either kind.

    The file is checked first, and is not changed. No server may be running on the database.
    """
    from wordroom import store
    from wordroom.cli.running import run_to_end

    rows = run_to_end(store.restore(database, file))
    say(f"Restored {_amounts(rows['rooms'], rows['records'], rows['people'])} into {store.describe(database)}.")


@click.command()
@click.option("--older-than", type=flags.AGE, required=True, help="Such as 36h, 90d, 8w or 1y.")
@click.option("--people", is_flag=True, help="Also those who have used no room or puzzle since, with their results.")
@_yes_flag
@database_flag
def prune(older_than: int, people: bool, yes: bool, database: str) -> None:
    """Delete old rooms and finished games, for good.

    A room's age runs from its last use, and a game's from its end. It asks first only at a terminal.
    """
    before = max(0, time.time_ns() // 1_000_000 - older_than)
    if not yes and sys.stdin and sys.stdin.isatty():
        old = _give(database, o.Prune(before, people))
        if old.rooms or old.games or old.people:
            _confirm(f"{_amounts(old.rooms, old.games, old.people if people else None)}, from before {when(before)}")
    old = _give(database, o.Prune(before, people, confirmed=True))
    say(f"Deleted {_amounts(old.rooms, old.games, old.people if people else None)}.")


def _amounts(rooms: int, games: int, people: int | None) -> str:
    if people is None:
        return f"{counted(rooms, 'room')} and {counted(games, 'finished game')}"
    return f"{counted(rooms, 'room')}, {counted(games, 'finished game')} and {counted(people, 'person', 'people')}"


@click.command()
@_json_flag
@database_flag
def rooms(as_json: bool, database: str) -> None:
    """List the rooms, the latest used first."""
    listed = _give(database, o.ListRooms())
    if as_json:
        print_json(listed)
        return
    names = (room.room if room.room == room.name else f"{room.room} (was {room.name})" for room in listed)
    rows = (
        (name, room.game, room.status, when(room.last_used), some_of(room.players))
        for name, room in zip(names, listed, strict=True)
    )
    print_table(("ROOM", "GAME", "STATUS", "LAST USED", "PLAYERS"), rows, "There are no rooms.")


@click.command()
@click.argument("name", type=flags.NAME_OR_LINK)
@_yes_flag
@database_flag
def delete_room(name: str, yes: bool, database: str) -> None:
    """Delete a room with its chat and games, and disconnect whoever is there.

    NAME may be the room's link. Put -- before one that starts with a dash.
    """

    def described(doomed: o.DoomedRoom) -> str:
        return f"the room {doomed.listed.name}, its chat and {counted(doomed.games, 'finished game')}"

    if not yes:
        doomed = _give(database, o.DeleteRoom(name))
        _confirm(f"{described(doomed)}. Seated there: {some_of(doomed.listed.players) or 'nobody'}")
        name = f"{o.BY_ID}{doomed.listed.id}"  # the name could pass to another room while the question waits
    say(f"Deleted {described(_give(database, o.DeleteRoom(name, confirmed=True)))}.")


@click.command()
@click.argument("game_id", metavar="ID", type=flags.NAME_OR_LINK)
@_yes_flag
@database_flag
def delete_game(game_id: str, yes: bool, database: str) -> None:
    """Delete a finished game: its moves, replay, analysis and results.

    ID may be the game's link.
    """

    def described(game: o.ListedGame) -> str:
        return f"the {game.game} game of {when(game.finished)}, played by {some_of(game.players)}"

    if not yes:
        _confirm(described(_give(database, o.DeleteGame(game_id))))
    say(f"Deleted {described(_give(database, o.DeleteGame(game_id, confirmed=True)))}.")


@click.command()
@click.option("--name", type=flags.TEXT, help="Only those with this in their name, or in their name in a room.")
@click.option("--room", type=flags.NAME_OR_LINK, help="Only those who have had a seat in this room.")
@_json_flag
@database_flag
def people(name: str | None, room: str | None, as_json: bool, database: str) -> None:
    """List people, with the ids that erase-person takes."""
    listed = _give(database, o.ListPeople(name, room))
    if as_json:
        print_json(listed)
        return
    rows = ((person.id, person.name, when(person.created), _seats(person)) for person in listed)
    hint = "" if room else " A seat that belongs to no person is listed only with --room."
    print_table(("ID", "NAME", "SINCE", "SEATS"), rows, f"Nobody was found.{hint}")


def _seats(person: o.ListedPerson) -> str:
    return some_of([f"{seat.name} in {seat.room}" for seat in person.seats])


@click.command()
@click.argument("person", metavar="ID", type=flags.TEXT)
@_yes_flag
@database_flag
def erase_person(person: str, yes: bool, database: str) -> None:
    """Erase someone's name, chat, keys and results.

    Games that they played with others stay, with "Someone" in their place. `wordroom people` gives the ID.
    """
    if not yes:
        found = _give(database, o.ErasePerson(person))
        _confirm(f"the name, chat, keys and results of {found.name}. Their seats: {_seats(found) or 'none'}")
    say(f"Erased {_give(database, o.ErasePerson(person, confirmed=True)).name}.")


@click.command()
@click.argument("address", type=flags.ADDRESS)
@database_flag
def ban(address: str, database: str) -> None:
    """Shut out an IP address, and disconnect it.

    A whole school or household may share one. An IPv6 address stands for its /64.
    """
    say(f"Banned {address}." if _give(database, o.SetBan(address, True)) else f"{address} was already banned.")


@click.command()
@click.argument("address", type=flags.ADDRESS)
@database_flag
def unban(address: str, database: str) -> None:
    """Let a banned address in again."""
    if not _give(database, o.SetBan(address, False)):
        raise click.ClickException(f"{address} is not banned. To see those that are, run wordroom bans.")
    say(f"Unbanned {address}.")


@click.command()
@_json_flag
@database_flag
def bans(as_json: bool, database: str) -> None:
    """List the banned addresses."""
    listed = _give(database, o.ListBans())
    if as_json:
        print_json(listed)
    else:
        print_table(
            ("ADDRESS", "SINCE"), ((each.address, when(each.since)) for each in listed), "No address is banned."
        )


UPKEEP_COMMANDS = (backup, restore, prune, rooms, delete_room, delete_game, people, erase_person, ban, unban, bans)
