"""Every refusal as a sentence: JSON for the API, a small page for the rest."""

from flask import Flask, Response, make_response, render_template, request
from werkzeug.exceptions import HTTPException

from perceptron_lab.classroom.errors import RoomError
from perceptron_lab.experiment.errors import ExperimentError

SENTENCES = {
    404: "There is nothing at this address.",
    413: "The request body or file must be at most 16 MB.",
    500: "Something went wrong in the server. Its window has the details.",
}


def install(app: Flask) -> None:
    app.register_error_handler(ExperimentError, lambda error: _refusal(400, str(error)))
    app.register_error_handler(RoomError, lambda error: _refusal(error.status, str(error)))
    app.register_error_handler(HTTPException, _http_refusal)


def _http_refusal(error: HTTPException) -> Response:
    status = error.code or 500
    response = _refusal(status, SENTENCES.get(status, str(error.description)))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] == "Allow")
    return response


def _refusal(status: int, sentence: str) -> Response:
    if not request.path.startswith("/api/"):
        return make_response(render_template("error.html", sentence=sentence), status)
    response = make_response({"error": sentence}, status)
    if status == 429:
        response.headers["Retry-After"] = "1"
    return response
