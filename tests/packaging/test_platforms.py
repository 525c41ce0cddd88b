"""Installing on other systems and Pythons, and running as a service."""

import tomllib
from configparser import ConfigParser
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from scripts.client import deno

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
GLIBC, NONE = ("glibc", "2.36"), ("", "")


@pytest.mark.parametrize(
    ("system", "bits", "libc", "lack"),
    [
        ("linux-x86_64", 64, GLIBC, None),
        ("linux-aarch64", 64, GLIBC, None),
        ("macosx-14.0-arm64", 64, NONE, None),
        ("win-amd64", 64, NONE, None),
        ("linux-armv7l", 32, GLIBC, "a 32-bit Python"),
        ("linux-aarch64", 32, GLIBC, "a 32-bit Python"),
        ("linux-x86_64", 64, ("musl", "1.2"), "a Linux without glibc, such as Alpine"),
        ("linux-x86_64", 64, ("glibc", "2.17"), "glibc 2.17"),
        ("win-arm64", 64, NONE, "win-arm64"),
    ],
)
def test_it_is_known_where_deno_has_no_wheel(system, bits, libc, lack):
    assert deno.why_no_wheel(system, bits, libc) == lack


def test_without_a_wheel_the_build_takes_the_systems_deno_or_names_the_cause_and_the_way_round(monkeypatch, tmp_path):
    assert deno.requirements() == [deno.REQUIREMENT]
    assert deno.REQUIREMENT in PROJECT["optional-dependencies"]["dev"]
    monkeypatch.setattr(deno.sysconfig, "get_platform", lambda: "win-arm64")
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(deno.DenoError, match=r"no Deno for win-arm64.*another computer.*pip wheel"):
        deno.requirements()
    (tmp_path / "deno").touch(0o755)
    assert deno.requirements() == []


@pytest.mark.parametrize(("system", "cryptography"), [("linux", "51.0.1"), ("darwin", "48.0.1")])
@pytest.mark.parametrize(("python", "numpy"), [("3.11", "2.4.6"), ("3.14", "2.4.6"), ("3.15", "2.5.5")])
def test_each_python_has_one_pin_for_each_dependency_at_a_version_with_a_wheel(python, numpy, system, cryptography):
    computer = {"python_version": python, "sys_platform": system, "platform_machine": "x86_64"}
    lines = [line for line in (ROOT / "constraints.txt").read_text().splitlines() if not line.startswith("#")]
    pins = [pin for pin in map(Requirement, lines) if not pin.marker or pin.marker.evaluate(computer)]
    versions = {pin.name.lower().replace("_", "-"): str(pin.specifier)[2:] for pin in pins}
    assert (len(versions), versions["numpy"], versions["cryptography"]) == (len(pins), numpy, cryptography)
    for needed in map(Requirement, PROJECT["dependencies"]):
        if not needed.marker or needed.marker.evaluate(computer):
            assert versions[needed.name] in needed.specifier


def test_the_service_waits_for_its_database_and_never_stops_trying():
    unit = ConfigParser(strict=False)
    unit.read(ROOT / "deploy/wordroom.service")
    assert {"network-online.target", "postgresql.service"} <= set(unit["Unit"]["After"].split())
    assert (unit["Unit"]["StartLimitIntervalSec"], unit["Service"]["RestartSec"]) == ("0", "2")
