"""Keeps a run's lock from the processes that are forked while it works."""

import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

_directories: list[Path] = []


@contextlib.contextmanager
def lock_kept_from_forks(directory: bytes) -> Iterator[None]:
    """For as long as a run works in this directory, or in a shard's inside it."""
    folder = Path(os.path.realpath(os.fsdecode(directory)))
    _directories.append(folder)
    yield
    _directories.remove(folder)  # Not after an exception: Ctrl-C may leave the run at work.


def _drop_locks() -> None:
    """A lock lasts until every copy of its descriptor is closed."""
    if not _directories:
        return
    for descriptor in Path("/proc/self/fd").glob("*"):
        with contextlib.suppress(OSError):
            file = descriptor.readlink()
            if file.name == "lock" and any(folder in _directories for folder in file.parents[:2]):
                # The number stays taken, since the library still believes that it owns it.
                with open(os.devnull, "rb") as nothing:
                    os.dup2(nothing.fileno(), int(descriptor.name), inheritable=False)


os.register_at_fork(after_in_child=_drop_locks)
