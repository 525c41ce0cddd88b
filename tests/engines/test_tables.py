"""The built client, held against MDN's tables for the browsers that it is built for."""

import json
import re
from pathlib import Path

from scripts.client.deno import WEB, deno
from tests.browser.client import built_client

# It has its own packages, so that installing Wordroom does not download them.
TABLES = Path(__file__).parent / "tables"


def faults_in(*files):
    run = ["run", "--frozen", "--allow-read", "--allow-env", f"--config={TABLES / 'deno.json'}"]
    return json.loads(deno(*run, str(TABLES / "check.ts"), *map(str, files)))


def asset(pattern):
    [path] = built_client().glob(f"assets/{pattern}")
    return path


def test_nothing_ships_that_a_target_lacks():
    built = [asset("legacy-*.css"), *built_client().glob("assets/*.js")]
    faults = faults_in(*built, WEB / "main.tsx", WEB / "legacy/index.ts")
    assert not faults, "\n".join(faults)


def test_the_check_finds_each_kind_of_fault(tmp_path):
    planted = {
        "a.css": "a { & b { user-select: none } } i:has(b) { width: 1cqw; overflow: clip; color: oklch(0 0 0) }"
        "@container (width > 1px) {} @media (width > 1px) {}",
        "boot-1.js": "let a",
        "main-1.js": "/(?<=a)b/",
        "a.ts": "structuredClone([1].with(0, 2)); AbortSignal.any([]); document.body.checkVisibility()",
    }
    for name, text in planted.items():
        (tmp_path / name).write_text(text)
    found = "\n".join(faults_in(*tmp_path.iterdir()))
    styles = ["nesting", "user-select", ":has", "cqw", "overflow: clip", "oklch", "@container", "a media range"]
    scripts = ["ES5", "lookbehind", "structuredClone", "Array.with", "AbortSignal.any", "checkVisibility"]
    assert [fault for fault in styles + scripts if fault not in found] == []


def test_the_readme_and_the_notice_name_the_targets():
    targets = dict(re.findall(r"(\w+): (\d+)", (WEB / "tools/targets.ts").read_text()))
    assert targets["ios"] == targets["safari"]
    sentence = "iOS or Safari {ios}, Chrome {chrome} or Firefox {firefox}".format(**targets)
    [english_boot] = re.findall(r"boot-\w+\.js", (built_client() / "index.html").read_text("utf-8"))
    for path in (WEB.parent / "README.md", asset(english_boot)):
        assert sentence in " ".join(path.read_text("utf-8").split())
