// The pages at /class and /join: opening a room, and typing a code.

import { ask } from "../api.js";
import { byId, html, input } from "../dom.js";
import { sharedOrigins } from "../panels/links.js";
import { attempt, notify } from "../panels/notice.js";
import { onPress } from "../panels/press.js";
import { keepKey, keptKeys } from "../state/keys.js";

byId("join").addEventListener("submit", (event) => {
  event.preventDefault();
  const code = input("code").value.replace(/[^a-z\d]/gi, "");
  if (code) location.assign(`/join/${code.toUpperCase()}`);
});

if (location.pathname === "/class") {
  byId("not-shared").hidden = sharedOrigins.length > 0;
  for (const code of Object.keys(keptKeys("teacher"))) {
    byId("own-rooms").append(
      html("a", { class: "button", href: `/class/${code}` }, `Back to ${code}`),
    );
  }
  onPress("open-room", () =>
    attempt(async () => {
      const { code, secret } = await ask("rooms", { method: "POST" });
      if (keepKey("teacher", code, secret)) location.assign(`/class/${code}`);
      else notify("This browser will not store the room’s secret. Allow site data, and try again.");
    }),
  );
}
