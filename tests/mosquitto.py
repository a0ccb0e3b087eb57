"""Find mosquitto, or fetch Debian's."""

import os
import re
import shutil
import subprocess
from functools import cache

from annustar.builder.toolchain import cached


def _unpack(folder):
    """Installing the package would start a service, now and at every boot. Unpacking it doesn't, and needs no root."""
    if os.geteuid() == 0:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
    plan = subprocess.check_output(["apt-get", "install", "-s", "--no-install-recommends", "mosquitto"], text=True)
    missing = {"mosquitto", *re.findall(r"^Inst (\S+)", plan, re.MULTILINE)}
    subprocess.run(["apt-get", "download", "-qq", "-o", "APT::Sandbox::User=root", *missing], cwd=folder, check=True)
    for package in list(folder.glob("*.deb")):
        subprocess.run(["dpkg-deb", "--extract", package, folder], check=True)


@cache
def find_mosquitto():
    """Its path, and what to add to its environment."""
    if found := shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin"):
        return found, {}
    try:
        folder = cached("mosquitto", {"package": b"mosquitto"}, _unpack) if shutil.which("apt-get") else None
    except subprocess.CalledProcessError:
        folder = None
    if not folder:
        raise RuntimeError("No mosquitto: put one that has WebSockets on the PATH.")
    libraries = {str(each.parent) for each in folder.rglob("*.so*")}
    return folder / "usr/sbin/mosquitto", {"LD_LIBRARY_PATH": os.pathsep.join(libraries)}
