"""Runs a Python program once for each request, without starting Python again.

The arguments are the program and the files of its three streams. `resident/host.rs` has the
protocol. Where there is `fork`, each run is a child. Elsewhere it is undone afterwards.
"""

import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType

# Importing these changes nothing that a program can see, and takes longer than a run.
PRELOADED = {
    *("array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "math", "operator", "pprint", "queue", "random", "re"),
    *("string", "threading", "typing"),
}
# Far beyond the time that a run is given. It ends a child whose host was killed outright.
ORPHAN_SECONDS = 20


def execute(code: "CodeType", text: bytes) -> int:
    """Does what Python does from the first line of a program to its exit code."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    vars(main).update(__file__=code.co_filename, __builtins__=builtins)
    streams = [
        open(number, mode, buffering, encoding="utf-8", closefd=False)  # noqa: SIM115
        for number, (mode, buffering) in enumerate([("r", -1), ("w", -1), ("w", 1)])
    ]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams):
        vars(sys).update({name: stream, f"__{name}__": stream})

    status = 0
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as request:
        if request.code is None or isinstance(request.code, int):
            status = request.code or 0
        else:
            status = 1
            print(request.code, file=sys.stderr)
    except BaseException as error:  # noqa: BLE001
        status = 1
        sys.excepthook(type(error), error, error.__traceback__)

    join_threads()
    atexit._run_exitfuncs()
    if b"__del__" in text:
        # Finalisers may print, and they see the globals as the program left them.
        del sys.modules["__main__"], main
        gc.collect()
        main = sys.modules["__main__"] = type(sys)("__main__")
    for output in (sys.stdout, sys.stderr, *streams[1:]):
        if is_open(output):
            output.flush()
    # A file that the program left open is flushed when it is collected.
    vars(main).clear()
    if b"open" in text:
        gc.collect()
    return status


def is_open(stream: object) -> bool:
    try:
        return not getattr(stream, "closed", False)
    except ValueError:
        return False  # Its buffer was detached.


def join_threads() -> None:
    threading = sys.modules.get("threading")
    while threading:
        others = [each for each in threading.enumerate() if each is not threading.main_thread()]
        awaited = next((each for each in others if not each.daemon), None)
        if awaited is None:
            return
        awaited.join()


def run_in_a_child(code: "CodeType", text: bytes) -> "int | None":
    child = os.fork()
    if child == 0:
        try:
            os.setpgid(0, 0)
            __import__("_signal").alarm(ORPHAN_SECONDS)
            os._exit(execute(code, text))
        finally:
            os.abort()
    _, status = os.waitpid(child, 0)
    try:
        os.killpg(child, 9)
    except OSError:
        pass  # It left no process behind.
    return os.WEXITSTATUS(status) if os.WIFEXITED(status) else None


def serve(most_runs: int = sys.maxsize) -> None:
    program, *names = sys.argv[1:]
    sys.argv, sys.path[0] = [program], os.path.dirname(program)
    requests, replies = os.dup(0), os.dup(1)
    files = [os.open(name, os.O_RDWR | getattr(os, "O_BINARY", 0)) for name in names]
    with open(program, "rb") as source:
        text = source.read()
    code = compile(text, program, "exec", dont_inherit=True)
    for module in PRELOADED.intersection(code.co_names):
        __import__(module)
    state = None if hasattr(os, "fork") else __import__("rotagrid_state").State()
    gc.collect()
    getattr(gc, "freeze", gc.enable)()

    os.write(replies, b"ready\n")
    for _ in range(most_runs):
        if not os.read(requests, 1):
            return
        for number, file in enumerate(files):
            os.lseek(file, 0, os.SEEK_SET)
            os.dup2(file, number)
        status = (execute if state else run_in_a_child)(code, text)
        if status is None or (state and not state.restore()):
            os._exit(1)
        os.write(replies, b"%d\n" % status)
