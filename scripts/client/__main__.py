"""Build the web client in place: `python -m scripts.client [FOLDER]`."""

import argparse
import re
import sys
from pathlib import Path

from scripts.client.build import build_client
from scripts.client.deno import WEB, DenoError

parser = argparse.ArgumentParser(prog="python -m scripts.client", description="Build the web client.")
parser.add_argument("folder", nargs="?", type=Path, default=WEB.parent / "src/wordroom/server/static")
folder: Path = parser.parse_args().folder
# Without a language's code, index.es.html is index.html.
names = {re.sub(r"\.[a-z]+(?=\.)", "", path.name) for path in folder.glob("*")}
if names - {"index.html", "sw.js", "assets"}:
    sys.exit(f"{folder} holds files that are not the client's, and a build would replace them")
try:
    build_client(folder)
except DenoError as error:
    sys.exit(str(error))
