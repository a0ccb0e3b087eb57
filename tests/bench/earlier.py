"""Another commit of this project, built and played by its own code."""

import io
import json
import os
import subprocess
import sys
import tarfile

from annustar.builder.folders import PROJECT

_PRINT_STORAGE = """import json, sys
from tests.evening import EIGHT_WINDS
from tests.long_match import long_match, stored
print(json.dumps(stored(long_match(int(sys.argv[1]), EIGHT_WINDS, int(sys.argv[2]))).items))"""


class Earlier:
    def __init__(self, commit, folder):
        archive = subprocess.run(["git", "archive", commit], cwd=PROJECT, stdout=subprocess.PIPE, check=False)
        if archive.returncode:
            sys.exit(f"The baseline, {commit}, isn't a commit of this clone.")
        with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as source:
            source.extractall(folder, filter="data")
        self._folder, self.site = folder, folder / "site"
        self._run("-m", "annustar.builder.cli", "--out", self.site)

    def stored_match(self, steps, hp):
        """In the format that it writes."""
        return json.loads(self._run("-c", _PRINT_STORAGE, str(steps), str(hp)))

    def _run(self, *arguments):
        own_code = os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (self._folder, self._folder / "web")))}
        return subprocess.check_output([sys.executable, *arguments], cwd=self._folder, env=own_code)
