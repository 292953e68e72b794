"""Starting Firefox and WebKit as their makers ship them, through WebDriver.

Each is given the lab under test as its proxy for every address. So it can reach no other host, and
it can call the lab by a name under which plain HTTP is insecure, as it is for students' phones.
"""

import os
import shutil
import subprocess
import warnings
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

FIREFOX_QUIET = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.update.enabled": False,
    "browser.topsites.contile.enabled": False,
    "datareporting.healthreport.uploadEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.trr.mode": 5,
}


def program(*names):
    """Where the first of these is installed. CI must have one; elsewhere the test is skipped."""
    found = next(filter(None, map(shutil.which, names)), None)
    if found is None:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"{names[0]} is not installed. `bash .ci/run` installs it on Debian.")
    return found


@contextmanager
def firefox(lab_address, folder):
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    options.proxy = webdriver.Proxy({"httpProxy": lab_address, "sslProxy": lab_address})
    for name, value in FIREFOX_QUIET.items():
        options.set_preference(name, value)
    service = _service(webdriver.FirefoxService, program("geckodriver"), _home_in(folder))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(lab_address, folder):
    driver_path = program("WebKitWebDriver")
    options = webdriver.WebKitGTKOptions()
    installed = Path("/usr").glob("lib/*/webkit2gtk-4.1/MiniBrowser")
    options.binary_location = program("MiniBrowser", *map(str, installed))
    options.add_argument("--automation")
    options.proxy = webdriver.Proxy({"httpProxy": lab_address, "sslProxy": lab_address})
    with _virtual_screen() as display:
        environment = _home_in(folder) | {"DISPLAY": display, "GDK_BACKEND": "x11"}
        service = _service(webdriver.WebKitGTKService, driver_path, environment)
        with warnings.catch_warnings():
            # Selenium's class for WebKit calls Selenium in a way that Selenium has deprecated.
            warnings.filterwarnings("ignore", "setting .* in RemoteConnection", DeprecationWarning)
            driver = webdriver.WebKitGTK(options, service)
        with driver:
            yield driver


def _service(kind, path, environment):
    service = kind(path, env=environment)
    # Neither driver knows this command, and Selenium leaves the refusal's connection unclosed.
    service.send_remote_shutdown_command = lambda: None
    return service


def _home_in(folder):
    """Keeps the browser away from the user's own profile, settings and caches."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
    return kept | {"HOME": str(folder)}


@contextmanager
def _virtual_screen():
    command = [
        program("Xvfb"),
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-screen",
        "0",
        "1400x1000x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            yield f":{screen.stdout.readline().strip()}"
        finally:
            screen.terminate()
