"""The command line: `annustar …` when installed, `python3 build.py …` in a checkout."""

import argparse
import shlex
import signal
import subprocess
import sys
import tempfile
from contextlib import suppress
from pathlib import Path

from annustar.builder import addresses
from annustar.builder.book_file import read_book
from annustar.builder.folders import PROJECT
from annustar.builder.relay import has_login, without_secrets
from annustar.builder.seats_server import SeatsServer
from annustar.builder.site import build
from annustar.builder.toolchain import BuildError
from pycore import Tables

_PORT = 8000
_EVERYWHERE = "0.0.0.0"
_IS_CHECKOUT = (PROJECT / "build.py").is_file() and (PROJECT / "tests").is_dir()
_OF_A_CHECKOUT = {
    "test": (
        "run every check, or with --quick those that need no browser; other arguments go to pytest",
        "tests.check",
    ),
    "bench": ("measure the start, taps and memory in Chromium", "tests.bench.run"),
    "screenshots": ("take the manual's screenshots again", "tests.screenshots"),
    "smoke": ("play a short match in Firefox and WebKit", "tests.smoke"),
}


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="annustar", description="A table companion for Ludicrous Ludo.")
    commands = parser.add_subparsers(dest="command")
    building = commands.add_parser("build", help="build the site (the default)")
    building.add_argument("--out", type=Path, default=PROJECT / "site" if _IS_CHECKOUT else Path("site"), metavar="DIR")
    serving = commands.add_parser("serve", help="build the site and serve it")
    serving.add_argument("--out", type=Path, default=PROJECT / "site" if _IS_CHECKOUT else None, metavar="DIR")
    serving.add_argument("--port", type=int, default=_PORT, help=f"{_PORT} unless given; 0 takes any free one")
    serving.add_argument("--host", default="127.0.0.1", help=f"{_EVERYWHERE} serves the home network, and so phones")
    for command in (building, serving):
        command.add_argument("--book", type=Path, metavar="FILE", help="an exported tables file for the site to use")
        command.add_argument("--relay", metavar="URL", help="an MQTT broker for Seats, as wss://… or ws://…")
    for name, (purpose, _) in _OF_A_CHECKOUT.items() if _IS_CHECKOUT else ():
        commands.add_parser(name, help=purpose)
    return parser


def _command_for_phones(options: argparse.Namespace) -> str:
    """The page shows this, so it names no folder and no password."""
    words = [*(("python3", "build.py") if _IS_CHECKOUT else ("annustar",)), "serve", "--host", _EVERYWHERE]
    if options.port != _PORT:
        words += ["--port", str(options.port)]
    if options.book:
        words += ["--book", options.book.name]
    if options.relay:
        words += ["--relay", without_secrets(options.relay)]
    return shlex.join(words)


def _build(out: Path, book: Tables | None, relay: str | None) -> None:
    build(out, book, relay)
    if relay and has_login(relay):
        print("Whoever opens the site can read the relay's user and password.", file=sys.stderr)


def _for_phones(seats: dict[str, str | None]) -> str:
    if seats["command"]:
        return f"Phones can't reach it. For that, run: {seats['command']}"
    if seats["address"]:
        return f"Phones and other devices use {seats['address']} (over plain HTTP they can't keep it offline)."
    return "Phones can't reach it: this computer seems to be on no network."


def _serve(options: argparse.Namespace, book: Tables | None) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = options.out or Path(scratch)
        _build(folder, book, options.relay)
        server = SeatsServer(folder, options.host, options.port, options.relay, _command_for_phones(options))
        with server, suppress(KeyboardInterrupt):
            signal.signal(signal.SIGTERM, signal.default_int_handler)  # It tidies up, as Ctrl-C does.
            host = "localhost" if options.host in (_EVERYWHERE, "::", "") else options.host
            print(f"Annustar is at {addresses.url(host, server.server_port)}", flush=True)
            try:
                if not options.relay:
                    server.start_broker()
            except (BuildError, OSError) as error:
                print(f"Seats are off, since their broker didn't start. The rest works.\n{error}", file=sys.stderr)
            print(_for_phones(server.seats()), flush=True)
            server.serve_forever()


def main(arguments: list[str] | None = None) -> int:
    given = sys.argv[1:] if arguments is None else arguments
    if _IS_CHECKOUT and given and given[0] in _OF_A_CHECKOUT:
        return subprocess.call([sys.executable, "-m", _OF_A_CHECKOUT[given[0]][1], *given[1:]], cwd=PROJECT)
    has_command = given and (not given[0].startswith("-") or given[0] in ("-h", "--help"))
    options = _parser().parse_args(given if has_command else ["build", *given])
    try:
        book = read_book(options.book) if options.book else None
        if options.command == "serve":
            _serve(options, book)
        else:
            _build(options.out, book, options.relay)
            print(f"Built {options.out}")
    except (BuildError, OSError) as error:
        print(error, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
