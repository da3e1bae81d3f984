"""Installed outside the checkout, with no extra, Lungward gives the same result."""

import subprocess
import sys
import venv

import pytest

from tests.support.command import parse_json_lines, run_lungward
from tests.support.radiographs import CHEST_PATH
from tests.support.requirements import REPOSITORY, require_program


def test_wheel_and_git_installs_match_checkout(tmp_path):
    require_program("git")
    arguments = ("analyze", CHEST_PATH, "--json", "--out", "out", "--device", "cpu")
    [expected] = parse_json_lines(run_lungward(*arguments, cwd=tmp_path))
    assert expected["status"] == "analysed"

    subprocess.run([sys.executable, "-m", "build", "--outdir", tmp_path, REPOSITORY], check=True)
    [wheel] = tmp_path.glob("*.whl")
    venv.create(tmp_path / "venv")
    installed_command = [tmp_path / "venv/bin/lungward"]
    pip = [sys.executable, "-m", "pip", "--python", tmp_path / "venv", "--quiet"]
    for source in (wheel, f"git+{REPOSITORY.as_uri()}"):
        subprocess.run([*pip, "uninstall", "--yes", "lungward"], check=True)
        constraints = ["--constraint", REPOSITORY / "constraints.txt"]
        subprocess.run([*pip, "install", "--no-compile", *constraints, source], check=True)
        assert parse_json_lines(
            run_lungward(*arguments, cwd=tmp_path, command=installed_command)
        ) == [expected]

    for command in (["init"], ["history"]):  # these need the example file and the migrations
        assert run_lungward(*command, cwd=tmp_path, command=installed_command).returncode == 0
    (tmp_path / "data.csv").write_text(f"path,label\n{CHEST_PATH},normal")
    for extra, command in (
        ("demo", ["demo"]),
        ("evaluate", ["evaluate", "chest-xray", "--data", "data.csv", "--out", "b"]),
        ("train", ["train", "chest-xray", "--data", "data.csv", "--out", "b"]),
    ):
        [line] = run_lungward(*command, cwd=tmp_path, command=installed_command).stderr.splitlines()
        assert f"pip install '.[{extra}]'" in line


def run_make(directory, *arguments):
    for name in ("Makefile", ".python-version", "pyproject.toml", "constraints.txt"):
        (directory / name).symlink_to(REPOSITORY / name)
    command = [require_program("make"), f"PYTHON={sys.executable}", *arguments]
    return subprocess.run(command, cwd=directory, capture_output=True, text=True)


@pytest.mark.parametrize("target", ["demo", "install"])
@pytest.mark.parametrize(
    ("variable", "expected_message"),
    [
        ("PYTHON=missing-python", "missing-python was not found"),
        ("CXX=missing-compiler", "apt install g++"),
        ("PYTHON=./python-without-headers", "Python.h was not found"),
    ],
)
def test_make_reports_missing_prerequisite(tmp_path, target, variable, expected_message):
    interpreter = tmp_path / "python-without-headers"
    interpreter.write_text(f"#!/bin/sh\necho {tmp_path}\n")
    interpreter.chmod(0o755)
    process = run_make(tmp_path, "CXX=true", variable, target)
    assert process.returncode != 0
    assert expected_message in process.stderr
    assert not (tmp_path / ".venv").exists()


def test_make_demo_installs_only_demo_extra(tmp_path):
    assert "--editable '.[demo]'" in run_make(tmp_path, "--dry-run", "demo").stdout
