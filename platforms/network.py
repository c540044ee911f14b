"""Reaching a platform from this host: through which proxy, and trusting which certificates."""

import functools
import os
import ssl
import urllib.request
from collections.abc import Callable, Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from urllib.parse import unquote, urlsplit

import aiohttp
import certifi
from aiohttp_socks import ProxyConnector

from platforms.setup_error import SetupError

OnDate = Callable[[float], None]
"""Is told the time by a platform's own clock."""

PROXY_SETTINGS = "https_proxy", "http_proxy", "all_proxy", "no_proxy"
# However it is spelt, a SOCKS proxy looks names up for us: a censored network lies about them.
SCHEMES = {
    "http": "http",
    "https": "https",
    **dict.fromkeys(("socks", "socks5", "socks5h"), "socks5"),
}
USUAL_PORTS = {"http": 80, "https": 443, "socks5": 1080}


def adopt_proxies(settings: Mapping[str, str]) -> None:
    """Treat the proxy settings of `.env`, named in lower case, as the environment's."""
    for name in PROXY_SETTINGS:
        if settings.get(name) and not (os.environ.get(name) or os.environ.get(name.upper())):
            os.environ[name] = settings[name]


def proxy_for(url: str) -> str | None:
    """The proxy that the environment, or else the system, names for `url`."""
    proxies, target = urllib.request.getproxies(), urlsplit(url)
    given = (proxies.get(target.scheme) or proxies.get("all") or "").strip().strip("\"'")
    if not given or urllib.request.proxy_bypass(target.netloc):
        return None
    scheme, _mark, place = given.rpartition("://")
    try:
        proxy = urlsplit(f"{SCHEMES[scheme.lower() or 'http']}://{place}")
        if proxy.hostname:
            port = "" if proxy.port else f":{USUAL_PORTS[proxy.scheme]}"
            return proxy._replace(netloc=proxy.netloc + port).geturl()
    except (KeyError, ValueError):
        pass
    raise SetupError(
        "HTTPS_PROXY, HTTP_PROXY and ALL_PROXY must look like http://HOST:PORT or socks5://HOST:PORT."
    )


def proxy_passwords() -> list[str]:
    """For the log to hide."""
    logins = (proxy.rpartition("@")[0] for proxy in urllib.request.getproxies().values())
    return [form for login in logins if login for form in (login, unquote(login))]


@functools.cache
def certificates() -> ssl.SSLContext:
    """The system's and certifi's, since python.org's Python on a Mac comes with none."""
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context


def connector_for(url: str) -> aiohttp.BaseConnector:
    """By itself, aiohttp looks for no proxy, nor for certifi's certificates."""
    if (proxy := proxy_for(url)) is None:
        return aiohttp.TCPConnector(limit=0, ssl=certificates())
    scheme, _colon, place = proxy.partition(":")
    to_proxy = {"proxy_ssl": certificates()} if scheme == "https" else {}
    plain = f"http:{place}" if to_proxy else proxy
    return ProxyConnector.from_url(plain, rdns=True, limit=0, ssl=certificates(), **to_proxy)


def telling_dates(on_date: OnDate | None) -> aiohttp.TraceConfig:
    """Has a session pass on the Date header of each response."""

    async def tell(
        _session: object, _context: object, ended: aiohttp.TraceRequestEndParams
    ) -> None:
        if on_date:
            with suppress(ValueError):
                on_date(parsedate_to_datetime(ended.response.headers.get("Date", "")).timestamp())

    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(tell)
    return trace


def unreachable(platform: str, error: BaseException) -> SetupError:
    """What `check` says of a failed call. The error's own text can quote a token."""
    while error.__cause__ and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__
    if isinstance(error, ssl.SSLCertVerificationError):
        return SetupError(
            f"{platform}'s certificate is not trusted: check this machine's clock. If a proxy "
            "of yours signs certificates itself, set SSL_CERT_FILE to its own in the environment."
        )
    return SetupError(
        f"{platform} could not be reached ({type(error).__name__}): "
        f"check the network, and {platform.upper()}_API_URL if you set it. "
        "If it is blocked where you are, set HTTPS_PROXY."
    )
