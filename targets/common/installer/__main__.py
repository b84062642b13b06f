"""Install this bundle, build its engines and run its self-test.

The installed bundle changes only after the new one has passed.
"""

from __future__ import annotations

import argparse
import os
import shlex
import sys
from pathlib import Path

import environment
import layout
import service
from bundle import UNIT, Bundle
from host import IS_ROOT, Account, InstallError, write_durably

BUNDLE = Path(__file__).resolve().parents[1]
PREFIX = Path("/opt/uwedge") if IS_ROOT else Path.home() / ".local/share/uwedge"
COMMAND = Path("/usr/local/bin/uwedge") if IS_ROOT else Path.home() / ".local/bin/uwedge"


def parse() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="sh install.sh", description=__doc__, allow_abbrev=False)
    add = parser.add_argument
    add("--prefix", type=Path, default=PREFIX, metavar="DIR", help="default: %(default)s")
    add("--user", help="who runs the service; default: as last time, or else who called sudo")
    add("--online", action="store_true", help="download packages, though the bundle has wheels")
    units = Path("/etc/systemd/system")
    add("--units", type=Path, default=units, metavar="DIR", help="default: %(default)s")
    add(
        "--stream",
        nargs=argparse.REMAINDER,
        help="run `uwedge stream` at boot with all that follows: SOURCE --out DESTINATION ...",
    )
    return parser.parse_args()


def install(options: argparse.Namespace) -> None:
    prefix = options.prefix.expanduser().resolve()
    bundle = Bundle.open(BUNDLE, options.online)
    template = (BUNDLE / UNIT).read_text(encoding="utf-8")
    environment.require_system_modules(bundle)
    account = Account.find(options.user or _usual_user(prefix))
    script = prefix / service.SCRIPT
    if options.stream is not None or script.exists():
        service.check_place(options.units)

    with layout.claim(prefix):
        cache = account.cache(prefix)
        release = layout.new_folder(prefix, "release")
        bundle.copy_to(release / "bundle")
        check = ["doctor", str(release / "bundle"), *service.engine_options(prefix, options.stream)]
        venv = _tested_environment(prefix, bundle, check, account, cache)
        if options.stream is not None:
            service.check_arguments(venv, options.stream, account, cache)
        layout.switch(prefix, release, venv)
        write_durably(prefix / "user", account.name)
        unit = service.unit_text(template, prefix, account, cache)
        write_durably(prefix / UNIT, unit)
        print(f"\nInstalled {prefix / 'bundle'} for the user {account.name}.")
        print(f"Check it at any time: {_command(prefix)} doctor {_word(prefix / 'bundle')}")

        if options.stream is not None:
            # Private, since a camera's address may hold a password.
            write_durably(script, service.script_text(prefix, options.stream), account)
        if not script.exists():
            print("For live video from every boot, add: --stream SOURCE --out DESTINATION")
            return
        os.lchown(script, account.uid, account.gid)
        if os.access(options.units, os.W_OK) and service.has_systemd():
            service.activate(unit, options.units, enable=options.stream is not None)
            print("The service is set up. Follow it with: journalctl -u uwedge -f")
        else:
            print(f"No service: that needs root and systemd. To stream, run: sh {_word(script)}")


def _usual_user(prefix: Path) -> str | None:
    if (prefix / "user").is_file():
        return (prefix / "user").read_text()
    return os.environ.get("SUDO_USER") if IS_ROOT else None


def _tested_environment(
    prefix: Path, bundle: Bundle, check: list[str], account: Account, cache: Path
) -> Path:
    """An environment in which the self-test has passed: the present one if it will do."""

    def passes(venv: Path) -> bool:
        print("Building the engines and running the self-test. A Jetson takes minutes.", flush=True)
        return account.passes([*environment.python_of(venv), "-m", "uwedge", *check], cache)

    venv = (prefix / "venv").resolve()
    if environment.is_current(venv, bundle) and passes(venv):
        return venv
    print("Installing the packages.", flush=True)
    venv = layout.new_folder(prefix, "venv")
    environment.build(venv, bundle, layout.new_folder(prefix, "scratch"))
    if not passes(venv):
        raise InstallError("The check above failed, so this bundle was not installed.")
    return venv


def _command(prefix: Path) -> str:
    """Put `uwedge` on the PATH if that name is free, and say how to call it."""
    program = prefix / "venv/bin/uwedge"
    if PREFIX.resolve() == prefix and not os.path.lexists(COMMAND):
        COMMAND.parent.mkdir(parents=True, exist_ok=True)
        COMMAND.symlink_to(program)
    return _word(COMMAND if COMMAND.resolve() == program.resolve() else program)


def _word(path: Path) -> str:
    return shlex.quote(str(path))


if __name__ == "__main__":
    os.umask(0o022)  # the service's user must be able to read what root installs
    try:
        install(parse())
    except (InstallError, OSError) as error:
        sys.exit(f"error: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
