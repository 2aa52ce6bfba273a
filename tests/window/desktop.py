"""Drives the real window on a private X server, as a user would.

The window tells what it shows through `--watch`, so things are found by name and every wait is
for a condition.
"""

import contextlib
import json
import os
import subprocess
import threading
import time
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
PATIENCE = 60  # seconds; only a failing test waits this long


class Display:
    """An Xvfb on a free display number."""

    def __init__(self, size="1280x720"):
        reader, writer = os.pipe()
        self.server = subprocess.Popen(
            ["Xvfb", "-displayfd", str(writer), "-screen", "0", f"{size}x24", "-nolisten", "tcp",
             "-noreset"], pass_fds=[writer], stderr=subprocess.DEVNULL)
        os.close(writer)
        with os.fdopen(reader) as pipe:
            self.name = ":" + pipe.readline().strip()

    def run(self, *command, **options):
        return subprocess.run(
            [str(word) for word in command], env={**os.environ, "DISPLAY": self.name},
            encoding="utf-8", timeout=PATIENCE,
            **{"check": True, "stdout": subprocess.PIPE, **options}).stdout

    def clipboard(self):
        """Empty while nobody owns it."""
        return self.run("xclip", "-out", "-selection", "clipboard", check=False,
                        stderr=subprocess.DEVNULL)

    def set_clipboard(self, text):
        self.run("xclip", "-selection", "clipboard", input=text, stdout=subprocess.DEVNULL,
                 stderr=subprocess.DEVNULL)
        wait_until(lambda: self.clipboard() == text, lambda: "the clipboard was not taken")

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self.server.terminate()
        self.server.wait()


def wait_until(condition, complaint):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(complaint())
        time.sleep(0.005)
    return result


class Frame(dict):
    """One line that `--watch` wrote."""

    def items_named(self, name):
        return [item for item in self["items"] if item["name"] == name]

    def values(self, name):
        return [item["value"] for item in self.items_named(name)]

    def text(self, name):
        return "\n".join(self.values(name))

    def shows(self, text):
        return any(text in row for row in self["lcd"])


class Window:
    """A running ct800-sim with its window."""

    watch_path = "/dev/stdout"

    def __init__(self, display, command, folder, env, **options):
        self.display = display
        self.frames = []
        self.id = None
        self.process = subprocess.Popen(
            [*map(str, command), "--watch", self.watch_path], cwd=folder, stdout=subprocess.PIPE,
            stderr=subprocess.PIPE, encoding="utf-8",
            env={"SDL_AUDIODRIVER": "none", **env, "DISPLAY": display.name}, **options)
        self.reader = threading.Thread(target=self.read_frames, daemon=True)
        self.reader.start()

    def read_frames(self):
        for line in self.process.stdout:
            if line.startswith('{"lcd"') and line.endswith("\n"):
                self.frames.append(Frame(json.loads(line)))

    def find(self):
        """Waits until the window is there, and gives it the keyboard."""
        self.wait(lambda frame: True)
        self.id = self.xdotool("search", "--onlyvisible", "--all", "--pid", self.process.pid,
                               "--name", "CT800").split()[0]
        self.focus()
        return self

    def xdotool(self, *words):
        return self.display.run("xdotool", *words)

    def focus(self):
        self.xdotool("windowraise", self.id, "windowfocus", self.id)

    # --- Looking

    def frame(self):
        return self.frames[-1] if self.frames else None

    def wait(self, condition):
        """Returns the present frame once the condition holds for it."""
        def holds():
            ended = not self.reader.is_alive()
            frame = self.frame()
            if frame and condition(frame):
                return frame
            if ended:
                raise AssertionError(f"the program ended: {self.process.stderr.read()}")
            return None
        return wait_until(holds, self.describe)

    def describe(self):
        frame = self.frame() or Frame(lcd=[], items=[])
        texts = [f"{name}: {frame.text(name)}" for name in ("headline", "notice", "error", "job")]
        return "\n".join(["waited in vain; the window shows", *frame["lcd"], *texts])

    def wait_lcd(self, text):
        return self.wait(lambda frame: frame.shows(text))

    def wait_text(self, name, text):
        return self.wait(lambda frame: frame.items_named(name) and text in frame.text(name))

    def wait_shown(self, name, text):
        """For what passes by itself: any frame so far will do."""
        wait_until(lambda: any(text in frame.text(name) for frame in self.frames), self.describe)

    def wait_settled(self, headline):
        return self.wait(lambda frame: headline in frame.text("headline") and not frame["busy"])

    def wait_position(self, fen):
        return self.wait(lambda frame: frame["fen"].startswith(fen) and not frame["busy"])

    # --- Acting

    def pointing_at(self, name, across=0.5):
        """The xdotool words that put the pointer on the topmost thing of this name."""
        frame = self.wait(lambda frame: frame.items_named(name))
        x, y, width, height = frame.items_named(name)[-1]["box"]
        return ["mousemove", "--window", self.id, int(x + width * across), y + height // 2]

    def click(self, *names):
        for name in names:
            self.xdotool(*self.pointing_at(name), "mousedown", 1, "mouseup", 1)

    def drag(self, start, end):
        self.xdotool(*self.pointing_at(start), "mousedown", 1, *self.pointing_at(end),
                     "mouseup", 1)

    def move(self, move, by_dragging=False):
        """Makes a move on the chessboard and waits until the device has it."""
        before = self.wait(lambda frame: not frame["busy"])["fen"]
        (self.drag if by_dragging else self.click)(move[:2], move[2:4])
        self.wait(lambda frame: frame["fen"] != before)

    def keys(self, *keys):
        """As fast as can be, except that SDL may take a key struck twice in 2 ms for a repeat."""
        words = []
        for key, before in zip(keys, (None, *keys)):
            words += ["sleep", 0.02] * (key == before) + ["key", "--delay", 0, key]
        self.xdotool(*words)

    def write(self, text):
        """Types into the sheet or the set-up, which takes text only once it is there."""
        self.wait(lambda frame: frame.items_named("sheet") or frame.items_named("entry"))
        self.xdotool("type", "--delay", 5, text.removesuffix("\n"))
        if text.endswith("\n"):
            self.keys("Return")

    def type_moves(self, moves):
        self.keys(*(key for move in moves.split() for key in [*move, "Return"]))

    def resize(self, width, height):
        self.xdotool("windowsize", self.id, width, height, "windowmove", self.id, 0, 0)
        self.wait(lambda frame: frame["size"] == [width, height])

    def photograph(self, path):
        self.display.run("import", "-window", self.id, path)

    # --- Ending

    def wait_for_exit(self):
        """Returns the exit status and what was printed to standard error."""
        return self.process.wait(PATIENCE), self.process.stderr.read()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.reader.join()
        self.process.stdout.close()
        self.process.stderr.close()


@contextlib.contextmanager
def open_window(display, home, *options):
    """For the tools beside the tests: build/ct800-sim with a silent sound device."""
    window = Window(display, [SOURCE / "build" / "ct800-sim", "play", *options], home,
                    {"HOME": str(home), "SDL_AUDIODRIVER": "dummy"})
    try:
        yield window.find()
    finally:
        window.kill()
