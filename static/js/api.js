// Every request that the pages make goes through here.

export const SERVER_GONE = "The server is not answering.";

export class ApiError extends Error {
  /** @param {number} status 0 if the server gave no answer @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may succeed a little later. */
  get passing() {
    return this.status === 0 || this.status === 429;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [method]
 * @property {unknown} [body] a Blob, or anything to send as JSON
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 */

/**
 * @param {string} path
 * @param {Options} [options]
 * @returns {Promise<{status: number, text: string, headers: Headers}>}
 */
export async function send(path, { body, method, headers, signal } = {}) {
  const json = body !== undefined && !(body instanceof Blob);
  let response;
  let text;
  try {
    response = await fetch(`/api/${path}`, {
      method: method ?? (body === undefined ? "GET" : "POST"),
      headers: json ? { ...headers, "Content-Type": "application/json" } : headers,
      body: json ? JSON.stringify(body) : body,
      signal,
    });
    text = await response.text();
  } catch {
    throw new ApiError(0, SERVER_GONE);
  }
  if (response.status < 400) return { status: response.status, text, headers: response.headers };
  // Anything but the lab's own JSON comes from a proxy in front of a lab that is down.
  const ours = response.headers.get("Content-Type") === "application/json";
  throw ours ? new ApiError(response.status, JSON.parse(text).error) : new ApiError(0, SERVER_GONE);
}

/** @param {string} path @param {Options} [options] @returns {Promise<any>} */
export async function ask(path, options) {
  return JSON.parse((await send(path, options)).text);
}
