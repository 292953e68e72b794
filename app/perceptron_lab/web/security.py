"""The headers that pages carry, and the refusal of requests made by other websites."""

from urllib.parse import urlsplit

from flask import Flask, Response, abort, request

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; "
    "connect-src 'self'; base-uri 'none'; form-action 'self'"
)


def install(app: Flask) -> None:
    app.before_request(_refuse_other_sites)
    app.after_request(_add_headers)


def _refuse_other_sites() -> None:
    if request.method in ("GET", "HEAD") or request.origin is None:
        return
    # Behind a proxy the Host header can differ, but there the browser vouches for the origin.
    vouched = request.headers.get("Sec-Fetch-Site") == "same-origin"
    if not vouched and urlsplit(request.origin).netloc != request.host:
        abort(403, "Requests from other websites are refused.")


def _add_headers(response: Response) -> Response:
    embedded = request.endpoint == "pages.board" and "embed" in request.args
    framing = "" if embedded else "; frame-ancestors 'self'"
    response.headers["Content-Security-Policy"] = POLICY + framing
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response
