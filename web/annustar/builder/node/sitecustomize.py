"""Python runs this as it starts in the page.

`zipimport` unpacks and loads each module twice, the first time only to learn whether it is source or bytecode.
In python.zip, all are bytecode.
"""

from zipimport import zipimporter


def _path_of_bytecode(importer: zipimporter, fullname: str) -> str:
    stem = f"{importer.archive}/{importer.prefix}{fullname.rpartition('.')[2]}"
    return f"{stem}/__init__.pyc" if importer.is_package(fullname) else f"{stem}.pyc"


zipimporter.get_filename = _path_of_bytecode  # type: ignore[assignment]
