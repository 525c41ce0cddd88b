"""Other programs that the tests run."""

import os
import shutil
import subprocess

import pytest


def program(name):
    found = shutil.which(name) or shutil.which(name, path="/usr/sbin")
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"WHAT NEEDS {name} IS UNTESTED: install it")
    return found


def make_certificate(folder):
    """Writes fullchain.pem and privkey.pem, self-signed for 127.0.0.1."""
    request = "req -x509 -nodes -days 2 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -subj /CN=127.0.0.1"
    files = "-addext subjectAltName=IP:127.0.0.1 -keyout privkey.pem -out fullchain.pem"
    subprocess.run([program("openssl"), *request.split(), *files.split()], cwd=folder, check=True, capture_output=True)
    return folder
