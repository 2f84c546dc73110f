"""Drives Chromium through its debugging pipe, with real mouse and key events."""

import json
import os
import shutil
import subprocess


FLAGS = (
    "--headless --remote-debugging-pipe --disable-gpu --disable-quic --no-first-run "
    "--disable-background-networking --disable-component-update --disable-sync"
).split()


class Chromium:
    def __init__(self, folder):
        program = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
        if not program:
            raise FileNotFoundError("Chromium is not on PATH")
        flags = [*FLAGS, f"--user-data-dir={folder}", *(["--no-sandbox"] if os.geteuid() == 0 else [])]
        # Chromium talks on descriptors 3 and 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 > /dev/null 2>&1', "sh", program, *flags]
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.received = b""
        self.count = 0
        self.events = []
        self.session = {}
        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", **target, flatten=True)
        for domain in ("Runtime", "Page", "Network"):
            self.call(f"{domain}.enable")

    def close(self):
        self.session = {}
        self.send("Browser.close")
        self.process.communicate(timeout=60)

    def send(self, method, **parameters):
        self.count += 1
        message = {"id": self.count, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(message).encode() + b"\0")
        self.process.stdin.flush()

    def receive(self):
        while b"\0" not in self.received:
            if not (more := self.process.stdout.read1()):
                raise EOFError("Chromium ended")
            self.received += more
        text, _, self.received = self.received.partition(b"\0")
        self.events.append(json.loads(text))
        return self.events[-1]

    def call(self, method, **parameters):
        self.send(method, **parameters)
        while (message := self.receive()).get("id") != self.count:
            pass
        if "error" in message:
            raise RuntimeError(message["error"])
        return message["result"]

    def seen(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def evaluate(self, expression):
        answer = self.call("Runtime.evaluate", expression=expression, returnByValue=True, awaitPromise=True)
        if "exceptionDetails" in answer:
            raise AssertionError(answer["exceptionDetails"])
        return answer["result"].get("value")

    def resize(self, width, height, is_phone=False):
        size = {"width": width, "height": height}
        self.call("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1, mobile=is_phone)

    def open(self, path):
        self.events.clear()
        self.call("Page.navigate", url=path.as_uri())
        while not self.seen("Page.loadEventFired"):
            self.receive()

    def move(self, x, y):
        self.call("Input.dispatchMouseEvent", type="mouseMoved", x=x, y=y)

    def click(self, x, y):
        self.move(x, y)
        for kind in ("mousePressed", "mouseReleased"):
            self.call("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def press(self, key, with_control=False):
        self.call("Input.dispatchKeyEvent", type="rawKeyDown", key=key, modifiers=2 if with_control else 0)

    def type(self, text):
        self.call("Input.insertText", text=text)
