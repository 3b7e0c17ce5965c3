import queue
import subprocess
import sys
import threading

from support import saved, texts


def test_watch_survives_a_mistake(tmp_path):
    theme = saved(tmp_path, "extends: mono", "theme.yaml")
    file = saved(tmp_path, "materials: deck\ntheme: theme.yaml\ndeck: {only: and}")
    command = [sys.executable, "-m", "printkit", "build", file, "-o", tmp_path / "out", "--watch"]
    lines = queue.Queue()

    def next_round():
        return "".join(
            iter(lambda: lines.get(timeout=60), "Watching for changes. Press Ctrl-C to stop.\n")
        )

    with subprocess.Popen(
        command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as watcher:
        listener = threading.Thread(target=lambda: [lines.put(line) for line in watcher.stderr])
        listener.start()
        try:
            next_round()
            theme.write_text("extends: nomo")
            assert "theme.yaml:1" in next_round()
            theme.write_text("labels: {and: Both}")
            assert "error" not in next_round()
        finally:
            watcher.kill()
            listener.join()
    assert "Both" in texts((tmp_path / "out" / "reprint.pdf").read_bytes())[0]
