import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { SERVER_GONE } from "../../browser/http";
import { fakeStorage } from "../../test-support";
import { createRoom } from "./room";

const VOTE = { id: "v", x: 0, y: 0, cast: 0, mine: null, revealed: false };

/** A server that can be stopped, and that lists the changes that reach it. */
function fakeServer() {
  const server = { up: true, status: 200, taken: [] };
  vi.stubGlobal("fetch", async (path, { method, body }) => {
    if (!server.up) throw new TypeError("No connection.");
    if (server.status !== 200)
      return Response.json({ error: "Removed." }, { status: server.status });
    if (body) server.taken.push([path.split("/me/")[1], JSON.parse(body).label]);
    const view = { revision: 1, you: 1, tokens: [], vote: VOTE, last_action: 0, fault: null };
    return Response.json(method === "GET" ? view : {});
  });
  return server;
}

async function seated() {
  const room = createRoom("student", "CODE", "key", () => {});
  room.attend(1000);
  await vi.advanceTimersByTimeAsync(100);
  return room;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("localStorage", fakeStorage());
});
afterEach(() => vi.useRealTimers());

test.each([false, true])(
  "actions made in an outage arrive in order (reloaded: %s)",
  async (reloaded) => {
    const [server, room] = [fakeServer(), await seated()];
    server.up = false;
    room.act({ kind: "ballot", vote: "v", label: 1 });
    room.act({ kind: "put-token", name: "a", x: 1, y: 1, label: 1 });
    room.act({ kind: "ballot", vote: "v", label: 0 });
    await vi.advanceTimersByTimeAsync(2500);
    expect([room.view.value.vote.mine, room.trouble.value]).toEqual([0, SERVER_GONE]);
    if (reloaded) vi.clearAllTimers();
    server.up = true;
    const now = reloaded ? await seated() : room;
    await vi.advanceTimersByTimeAsync(2500);
    expect(server.taken).toEqual([
      ["tokens/a", 1],
      ["votes/v", 0],
    ]);
    expect([now.waiting.value, now.trouble.value]).toEqual([[], null]);
  },
);

test("a removal is told as that, and not as trouble", async () => {
  const [server, room] = [fakeServer(), await seated()];
  server.status = 410;
  await vi.advanceTimersByTimeAsync(2500);
  expect([room.gone.value, room.trouble.value]).toEqual(["Removed.", null]);
});
