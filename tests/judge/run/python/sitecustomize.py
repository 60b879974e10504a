"""Python runs this before each helper, and it makes the exit status tell how that one ended.

Left alone, Python gives 1 for a crash and for a failed assert alike, and 0 however a thread ends.
"""

import gc
import io
import os
import sys
import threading

FAILED = 1
CRASHED = 70  # python.rs has the same number.


def end(status):
    """Ends the process from any thread, and loses nothing that it has written."""
    for item in gc.get_objects():
        try:
            if issubclass(type(item), io.IOBase):
                item.flush()
        except Exception:
            pass  # It is closed.
    os._exit(status)


def show_and_end(kind, show, *details):
    sys.stderr = sys.__stderr__
    try:
        show(*details)
    finally:
        end(FAILED if issubclass(kind, AssertionError) else CRASHED)


def exit_from_thread(code):
    """A plain exit ends only its thread. Any other does what it does on the main one."""
    if isinstance(code, int):
        if code != 0:
            end(code % 256)
    elif code is not None:
        sys.__stderr__.write(str(code) + "\n")
        end(FAILED)


def set_hooks():
    show_for_main = sys.excepthook
    show_for_thread = getattr(threading, "excepthook", None)  # It came with Python 3.8.

    def on_main(kind, error, trace):
        show_and_end(kind, show_for_main, kind, error, trace)

    def on_thread(ending):
        if issubclass(ending.exc_type, SystemExit):
            exit_from_thread(ending.exc_value.code)
        else:
            show_and_end(ending.exc_type, show_for_thread, ending)

    sys.excepthook = on_main
    threading.excepthook = on_thread


# This file hides any other of its name, so it steps aside and runs that one first. If there is
# none, Python takes the ImportError as it does without this file: in silence.
this_module = sys.modules.pop(__name__)  # Python 2 would wipe a module that nothing holds.
sys.path.remove(os.path.dirname(__file__))
try:
    import sitecustomize
finally:
    set_hooks()
