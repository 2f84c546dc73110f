"""Drives Firefox through Marionette on a loopback port, with real mouse and key events."""

import json
import socket
import subprocess
import time
from pathlib import Path

PREFERENCES = {
    "marionette.port": 0,  # Any that is free.
    "network.dns.disabled": True,  # So that Firefox itself calls nobody.
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "general.smoothScroll": False,
}
KEYS = {
    "Control": "\ue009", "Enter": "\ue006", "Escape": "\ue00c",
    "ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015",
}  # fmt: skip


class Firefox:
    def __init__(self, folder):
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
        Path(folder, "user.js").write_text("".join(lines))
        command = ["env", f"HOME={folder}", "firefox-esr", "--headless", "--marionette", "--offline", "--profile", folder]
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        port = Path(folder, "MarionetteActivePort")
        while not (port.exists() and port.read_text()):
            if self.process.poll() is not None:
                raise EOFError("Firefox ended")
            time.sleep(0.1)
        with socket.create_connection(("127.0.0.1", int(port.read_text())), timeout=120) as connection:
            self.stream = connection.makefile("rwb")
        self.receive()
        self.call("NewSession")

    def close(self):
        self.stream.close()
        self.process.terminate()
        self.process.wait(timeout=60)

    def receive(self):
        length = b"".join(iter(lambda: self.stream.read(1) or b":", b":"))
        return json.loads(self.stream.read(int(length)))

    def call(self, command, **parameters):
        text = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(text), text))
        self.stream.flush()
        _, _, error, result = self.receive()
        if error:
            raise AssertionError(error["message"])
        return result

    def evaluate(self, expression):
        return self.call("ExecuteScript", script="return eval(arguments[0])", args=[expression])["value"]

    def resize(self, width, height):
        frame = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self.call("SetWindowRect", width=width + frame[0], height=height + frame[1])

    def open(self, path):
        self.call("Navigate", url=path.as_uri())

    def perform(self, kind, *actions):
        self.call("PerformActions", actions=[{"type": kind, "id": kind, "actions": actions}])

    def move(self, x, y):
        self.perform("pointer", {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0})

    def click(self, x, y):
        self.move(x, y)
        self.perform("pointer", {"type": "pointerDown", "button": 0}, {"type": "pointerUp", "button": 0})

    def press(self, key, with_control=False):
        values = [KEYS.get(each, each) for each in ["Control"] * with_control + [key]]
        self.perform("key", *({"type": kind, "value": value} for kind in ("keyDown", "keyUp") for value in values))

    def type(self, text):
        self.perform("key", *({"type": kind, "value": letter} for letter in text for kind in ("keyDown", "keyUp")))
