"""Headless Chromium, driven through a pipe by its DevTools protocol. It can resolve no host."""

import json
import os
import subprocess

import pytest

from explorer.base import desktop

FLAGS = """--headless --remote-debugging-pipe --no-first-run --disable-gpu --disable-dev-shm-usage
--disable-background-networking --disable-component-update --no-proxy-server"""
KEY_CODES = {"Enter": 13, "Tab": 9, "Escape": 27}


def lacking(what):
    """CI installs all that the tests need, so there nothing may be skipped."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(f"there is no {what}")


class Browser:
    def __init__(self, profile):
        program = desktop.find_browser() or lacking("Chromium")
        flags = [*FLAGS.split(), "--host-resolver-rules=MAP * ~NOTFOUND", f"--user-data-dir={profile}"]
        flags += ["--no-sandbox"] * (os.geteuid() == 0)  # it won't start as root otherwise
        # It reads commands from descriptor 3, and answers on 4.
        command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", program, *flags]
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self._count, self._unread, self._session, self.events = 0, b"", {}, []
        target = self.ask("Target.createTarget", url="about:blank")
        self._session = self.ask("Target.attachToTarget", flatten=True, **target)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.ask(f"{domain}.enable")

    def close(self):
        self._process.stdin.close()  # at which it quits
        try:
            self._process.wait(20)
        finally:
            self._process.kill()
            self._process.stdout.close()

    def _read(self):
        while b"\0" not in self._unread:
            more = self._process.stdout.read1()
            assert more, "the browser has ended"
            self._unread += more
        message, self._unread = self._unread.split(b"\0", 1)
        return json.loads(message)

    def ask(self, method, **params):
        self._count += 1
        request = {"id": self._count, "method": method, "params": params, **self._session}
        self._process.stdin.write(json.dumps(request).encode() + b"\0")
        self._process.stdin.flush()
        while (message := self._read()).get("id") != self._count:
            self.events.append(message)
        assert "result" in message, message
        return message["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def open(self, path, width=1100, height=700, ratio=1):
        self.ask(
            "Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=ratio, mobile=False
        )
        self.prefer("light")
        self.events.clear()
        self.ask("Page.navigate", url=path.as_uri())
        while not self.heard("Page.loadEventFired"):
            self.events.append(self._read())

    def prefer(self, scheme):
        wishes = {"prefers-color-scheme": scheme, "prefers-reduced-motion": "reduce"}
        self.ask("Emulation.setEmulatedMedia", features=[{"name": k, "value": v} for k, v in wishes.items()])

    def value(self, expression):
        """Once the page has been painted."""
        painted = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
        code = f"{painted}.then(() => {expression})"
        found = self.ask("Runtime.evaluate", expression=code, awaitPromise=True, returnByValue=True)
        assert "exceptionDetails" not in found, found
        return found["result"].get("value")

    def press(self, key):
        named = {"key": key, "windowsVirtualKeyCode": KEY_CODES.get(key, 0)}
        text = "\r" if key == "Enter" else key * (len(key) == 1)
        self.ask("Input.dispatchKeyEvent", type="keyDown", text=text, **named)
        self.ask("Input.dispatchKeyEvent", type="keyUp", **named)

    def type(self, text):
        self.ask("Input.insertText", text=text)

    def drag(self, *points):
        """Or click, at one point."""
        steps = [("mousePressed", points[0]), *(("mouseMoved", each) for each in points[1:])]
        for kind, (x, y) in (*steps, ("mouseReleased", points[-1])):
            self.ask("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)

    def touch(self, first, *later):
        """Each is a list of the fingers' places."""
        for kind, fingers in (("touchStart", first), *(("touchMove", each) for each in later), ("touchEnd", [])):
            points = [{"x": x, "y": y, "id": number} for number, (x, y) in enumerate(fingers)]
            self.ask("Input.dispatchTouchEvent", type=kind, touchPoints=points)
