"""Where the user's code lies, by mypy's options."""

import os

from mypy.modulefinder import get_search_dirs, mypy_path
from mypy.nodes import MypyFile
from mypy.options import Options
from mypy.util import is_typeshed_file


class Layout:
    """Tells the project's files from installed ones, and finds the file behind a module."""

    def __init__(self, options: Options) -> None:
        python_path, site_packages = get_search_dirs(options.python_executable)
        self._installed = tuple(os.path.join(folder, "") for folder in site_packages)
        self._typeshed = options.abs_custom_typeshed_dir
        self._own: dict[str, str | None] = {}
        folders = (*mypy_path(), *options.mypy_path, os.getcwd(), *python_path)
        self.roots = [
            folder
            for folder in dict.fromkeys(map(os.path.abspath, folders))
            if not os.path.join(folder, "").startswith(self._installed)
        ]
        self.shadows = {
            os.path.abspath(real): os.path.abspath(shadow)
            for real, shadow in options.shadow_file or ()
        }
        self.modules: dict[str, MypyFile] = {}
        """mypy's modules. Empty while mypy is still deciding which cache entries are fresh."""

    def own_file(self, path: str) -> str | None:
        """The absolute form of one of mypy's paths, if it is a file of the project."""
        if path not in self._own:
            absolute = os.path.abspath(path)
            foreign = (
                is_typeshed_file(self._typeshed, absolute)
                or absolute.startswith(self._installed)
                or not os.path.isfile(absolute)
            )
            self._own[path] = None if foreign else absolute
        return self._own[path]

    def locate(self, module: str) -> str | None:
        """The project's file for a module that mypy has loaded; for a stub, the code beside it."""
        tree = self.modules.get(module)
        path = self.own_file(tree.path) if tree else None
        if path and path.endswith(".pyi") and os.path.isfile(path[:-1]):
            return path[:-1]
        return path
