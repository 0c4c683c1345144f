"""Real browsers. A run has one Chromium, and with --firefox a `tab` is Firefox's instead."""

import asyncio
import base64
import json
import os
import re
import shutil
import subprocess
from contextlib import contextmanager
from functools import cache
from itertools import count
from pathlib import Path

import pytest

# The shell takes a third less time than the whole browser.
_NAMES = "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"
CHROMIUM = next(filter(None, map(shutil.which, _NAMES)), None)
CAPTION = "figcaption > span:visible"  # The count while a replay plays, and then how it ended.
# What only a new page can change. A page takes longer to make than most tests to run.
_BUILT_IN = {"has_touch", "is_mobile", "device_scale_factor", "java_script_enabled"}
_FORGET = "() => { try { localStorage.clear() } catch {} }"


def pytest_addoption(parser):
    parser.addoption("--firefox", action="store_true", help="run the tests that take a tab in it")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--firefox"):
        items[:] = [item for item in items if "tab" in item.fixturenames]


@contextmanager
def _running(loop):
    """Playwright leaves its event loop running, and other tests could then not run their own."""
    asyncio._set_running_loop(loop)
    try:
        yield
    finally:
        asyncio._set_running_loop(None)


@cache
def _devtools(page):
    """Playwright's own calls first load its scripts into each document, which takes far longer."""
    return page.context.new_cdp_session(page)


def evaluate(page, function, argument=None):
    code = f"({function})({json.dumps(argument)})"
    asked = {"expression": code, "awaitPromise": True, "returnByValue": True}
    reply = _devtools(page).send("Runtime.evaluate", asked)
    assert "exceptionDetails" not in reply, reply
    return reply["result"].get("value")


def screenshot(page, box=None):
    """Return a PNG of the window, or of a box in it, in the pixels of the screen."""
    asked = {"optimizeForSpeed": True}
    if box:
        x, y, scale = evaluate(page, "() => [scrollX, scrollY, devicePixelRatio]")
        sides = {side: round(box[side]) for side in ("x", "y", "width", "height")}
        asked["clip"] = sides | {"x": sides["x"] + x, "y": sides["y"] + y, "scale": scale}
    return base64.b64decode(_devtools(page).send("Page.captureScreenshot", asked)["data"])


def each_of(page, selector, expression):
    """Return an expression of each element, `it`, that fits a selector."""
    function = f"at => [...document.querySelectorAll(at)].map(it => {expression})"
    return evaluate(page, function, selector)


def boxes_of(page, selector):
    return each_of(page, selector, "it.getBoundingClientRect().toJSON()")


class Chromium:
    def __init__(self):
        from playwright.sync_api import sync_playwright

        quiet = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
        # RenderDocument builds a new frame for each file, which is a third of the cost of a visit.
        # The list takes the place of Playwright's own, so it repeats what matters of that.
        off = "RenderDocument,PaintHolding,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying"
        args = [*quiet, f"--disable-features={off}"]
        self.playwright = sync_playwright().start()
        self.browser = self.playwright.chromium.launch(executable_path=CHROMIUM, args=args)
        self.loop, self.pages, self.troubles, self.opened = asyncio.get_running_loop(), {}, [], {}

    def visit(self, name, width=390, height=800, **options):
        """Open a file, by default on a phone's screen. Like options use the same page again."""
        page = self._page({key: options.pop(key) for key in sorted(_BUILT_IN & set(options))})
        address = Path(name).resolve().as_uri()
        self.opened[address] = page
        if page.viewport_size != (size := {"width": width, "height": height}):
            page.set_viewport_size(size)
        media = {"media": "null", "color_scheme": "light", "reduced_motion": "no-preference"}
        page.emulate_media(**media | options)
        page.goto(address)
        assert evaluate(page, "() => document.documentElement.scrollWidth") <= width
        return page

    def _page(self, options):
        if (key := str(options)) not in self.pages:
            page = self.pages[key] = self.browser.new_context(**options).new_page()
            page.on("pageerror", lambda error: self.troubles.append(error))
            page.on("request", lambda it: it.url in self.opened or self.troubles.append(it))
        return self.pages[key]

    def tidy(self):
        """Forget what the pages stored, and return what went wrong on them."""
        for page in set(self.opened.values()):
            evaluate(page, _FORGET)
        troubles, self.troubles, self.opened = self.troubles, [], {}
        return troubles


@pytest.fixture(scope="session")
def chromium():
    if not CHROMIUM:
        pytest.skip("no Chromium is installed")
    with _running(None):
        browser = Chromium()
    yield browser
    with _running(browser.loop):
        browser.playwright.stop()


@pytest.fixture
def visit(chromium):
    """Open files in Chromium. No script may fail, and nothing else may load."""
    with _running(chromium.loop):
        yield chromium.visit
        assert chromium.tidy() == []


class ChromiumTab:
    """The little that the tests of tracing ask of a browser."""

    def __init__(self, visit):
        self.visit, self.fingers = visit, {}

    def open(self, name, width, height, is_phone):
        options = {"has_touch": True, "is_mobile": True} if is_phone else {}
        self.page = self.visit(name, width, height, **options)

    def reload(self):
        self.page.reload()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})

    def evaluate(self, function, argument=None):
        return evaluate(self.page, function, argument)

    def screenshot(self):
        return screenshot(self.page)

    def pdf(self):
        return self.page.pdf(prefer_css_page_size=True)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def point(self, pointer, action, place):
        """Put the "mouse" or a finger "down" at a place, "move" it there, or take it "up"."""
        if pointer == "mouse":
            self.page.mouse.move(*place)
            if action != "move":
                getattr(self.page.mouse, action)()
            return
        number = self.fingers.get(pointer, {"id": len(self.fingers)})["id"]
        self.fingers[pointer] = {"x": place[0], "y": place[1], "id": number}
        points = [self.fingers.pop(pointer)] if action == "up" else list(self.fingers.values())
        kind = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[action]
        _devtools(self.page).send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


class FirefoxTab:
    """The same by WebDriver BiDi, through which Playwright cannot touch the screen."""

    def __init__(self, socket):
        self.socket, self.numbers, self.troubles = socket, count(), []
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.context = self.send("browsingContext.create", type="tab")["context"]

    def send(self, method, **params):
        self.socket.send(json.dumps({"id": next(self.numbers), "method": method, "params": params}))
        while (reply := json.loads(self.socket.recv(timeout=120)))["type"] == "event":
            self.troubles.append(reply["params"]["text"])
        assert reply["type"] == "success", reply
        return reply["result"]

    def tell(self, method, **params):
        return self.send(method, context=self.context, **params)

    def open(self, name, width, height, is_phone):
        self.resize(width, height)
        self.tell("browsingContext.navigate", url=Path(name).resolve().as_uri(), wait="complete")

    def reload(self):
        self.tell("browsingContext.reload", wait="complete")

    def resize(self, width, height):
        self.tell("browsingContext.setViewport", viewport={"width": width, "height": height})

    def evaluate(self, function, argument=None):
        code = f"(async () => JSON.stringify(await ({function})({json.dumps(argument)}) ?? null))()"
        target = {"context": self.context}
        reply = self.send("script.evaluate", expression=code, target=target, awaitPromise=True)
        assert reply["type"] == "success", reply["exceptionDetails"]["text"]
        return json.loads(reply["result"]["value"])

    def screenshot(self):
        return base64.b64decode(self.tell("browsingContext.captureScreenshot")["data"])

    def pdf(self):
        return base64.b64decode(self.tell("browsingContext.print")["data"])

    def press(self, *keys):
        actions = []
        for chord in keys:
            values = [_KEY_CODES.get(key, key) for key in chord.split("+")]
            actions += (
                {"type": kind, "value": it} for kind in ("keyDown", "keyUp") for it in values
            )
        self.tell("input.performActions", actions=[{"type": "key", "id": "k", "actions": actions}])

    def point(self, pointer, action, place):
        move = {"type": "pointerMove", "x": place[0], "y": place[1]}
        press = {"type": f"pointer{action.title()}", "button": 0}
        kind = {"pointerType": "mouse" if pointer == "mouse" else "touch"}
        actions = {"down": [move, press], "move": [move], "up": [press]}[action]
        source = {"type": "pointer", "id": pointer, "parameters": kind, "actions": actions}
        self.tell("input.performActions", actions=[source])


_KEY_CODES = {
    "Backspace": "\ue003", "Tab": "\ue004", "Control": "\ue009", "Escape": "\ue00c",
    "ArrowLeft": "\ue012", "ArrowUp": "\ue013", "ArrowRight": "\ue014", "ArrowDown": "\ue015",
}  # fmt: skip
# A touch screen, and no fetching of settings or experiments.
_PREFERENCES = """
user_pref("dom.w3c_touch_events.enabled", 1);
user_pref("services.settings.server", "data:,#remote-settings-dummy/v1");
user_pref("app.normandy.enabled", false);
user_pref("app.shield.optoutstudies.enabled", false);
"""


@pytest.fixture(scope="session")
def firefox(tmp_path_factory):
    from websockets.sync.client import connect

    profile = tmp_path_factory.mktemp("firefox")
    (profile / "user.js").write_text(_PREFERENCES)
    program = shutil.which("firefox-esr") or "firefox"
    line = [program, "--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
    env = os.environ | {"HOME": str(profile), "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    with subprocess.Popen(line, stderr=subprocess.PIPE, text=True, env=env) as process:
        try:
            address = next(filter(None, (re.search(r"ws://\S+", it) for it in process.stderr)))[0]
            with connect(f"{address}/session", max_size=None, proxy=None) as socket:
                yield FirefoxTab(socket)
        finally:
            process.terminate()


@pytest.fixture
def tab(request):
    if not request.config.getoption("--firefox"):
        yield ChromiumTab(request.getfixturevalue("visit"))
        return
    yield (firefox := request.getfixturevalue("firefox"))
    firefox.tell("input.releaseActions")
    firefox.evaluate(_FORGET)
    troubles, firefox.troubles = firefox.troubles, []
    assert troubles == []
