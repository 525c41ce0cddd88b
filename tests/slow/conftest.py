from tests.people.conftest import database, postgres  # noqa: F401
