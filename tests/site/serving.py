"""The real `serve` command, on loopback."""

import json
import subprocess
import sys
from contextlib import contextmanager
from typing import NamedTuple
from urllib.parse import urlsplit

from annustar.builder.folders import PROJECT
from tests.hosting import fetch


class Serving(NamedTuple):
    process: subprocess.Popen
    url: str
    said_of_phones: str

    @property
    def port(self):
        return urlsplit(self.url).port

    @property
    def relay(self):
        return f"ws{self.url.removeprefix('http')}mqtt"

    def seats(self):
        return json.loads(fetch(f"{self.url}seats.json"))


@contextmanager
def serving(out, *arguments, **options):
    command = [sys.executable, "-m", "annustar.builder.cli", "serve", "--port", "0", "--out", out, *arguments]
    with subprocess.Popen(command, cwd=PROJECT, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            url = next(line for line in process.stdout if line.startswith("Annustar is at")).split()[-1]
            yield Serving(process, url, next(line for line in process.stdout if line.startswith("Phones")))
        finally:
            process.terminate()
