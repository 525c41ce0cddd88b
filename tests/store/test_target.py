import pytest

from wordroom.store import StoreError, describe, open_store


@pytest.mark.parametrize(
    ("target", "shown"),
    [
        ("data/rooms.db", "data/rooms.db"),
        ("C:/games/rooms.db", "C:/games/rooms.db"),
        ("postgresql://ana:hush@db:5433/games", "postgresql://db:5433/games"),
        ("postgres://db/games?password=hush&sslmode=require", "postgres://db/games"),
        ("postgresql://ana:hush@[::1]:5432/games", "postgresql://[::1]:5432/games"),
        ("postgresql://ana:hush@one,two/games", "postgresql://one,two/games"),
        ("postgresql:///games", "postgresql:///games"),
        ("postgresql://ana:hu@sh/hu#sh@db/games", "postgresql://db/games"),
        ("postgresql://ana:12?hush@db/games", "postgresql://..."),
        ("postgresql://db/games?password=hu@sh", "postgresql://..."),
        ("postgresql://ana:hush", "postgresql://..."),
        ("postgres:/ana:hush@db/games", "postgres://db/games"),
        ("host=db password=hush", "a PostgreSQL connection string"),
    ],
)
def test_a_target_is_described_without_its_password(target, shown):
    assert describe(target) == shown


@pytest.mark.parametrize(
    "target", ["mysql://ana:hush@db/games", "postgres:/ana:hush@db/games", "dbname=games password=hush", "", ":memory:"]
)
async def test_a_target_that_is_neither_kind_is_refused_and_no_file_is_made(target, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(StoreError, match="The database must be a file") as refusal:
        await open_store(target)
    assert "hush" not in str(refusal.value)
    assert list(tmp_path.iterdir()) == []


async def test_a_tilde_means_the_home_folder(opened, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    await opened("~/rooms.db")
    assert (tmp_path / "rooms.db").exists()
    with pytest.raises(StoreError, match="no such home folder"):
        await opened("~nobody-of-this-name/rooms.db")
