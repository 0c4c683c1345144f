"""With this folder on PYTHONPATH, Python and its children run amazing from source."""

import sys
from importlib.machinery import FileFinder, SourceFileLoader


class SourceOnly:
    @staticmethod
    def find_spec(name, path=None, target=None):
        if name.startswith("amazing."):
            return FileFinder(path[0], (SourceFileLoader, [".py"])).find_spec(name)
        return None


sys.meta_path.insert(0, SourceOnly)
