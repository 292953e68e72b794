import { useEffect, useState } from "preact/hooks";
import { send } from "../browser/http";
import { createLatestRequest } from "../browser/latest-request";
import { useDocumentEvent } from "./hooks";
import { notify } from "./notice";

/** Any denser, and a phone cannot read it off a screen. */
export const LONGEST_QR = 2000;

/** It enlarges by style alone, because iPhones have no full screen for a picture. */
export function QrCode({ text, alt }: { text: string; alt: string }) {
  const [drawn, setDrawn] = useState({ text: "", picture: "" });
  const [enlarged, setEnlarged] = useState(false);
  useEffect(() => {
    const requests = createLatestRequest();
    let picture = "";
    requests.send({
      request: (signal) => send("qr", { body: { text }, signal }),
      done(reply) {
        picture = URL.createObjectURL(new Blob([reply.text], { type: "image/svg+xml" }));
        setDrawn({ text, picture });
      },
      failed: (error) => error.passing || notify(error.message, { brief: true }),
    });
    return () => {
      requests.stop();
      URL.revokeObjectURL(picture);
    };
  }, [text]);
  useDocumentEvent("keydown", (event) => {
    if (!enlarged || event.key !== "Escape") return;
    event.preventDefault();
    setEnlarged(false);
  });
  if (drawn.text !== text) return null;
  return (
    <button
      class={enlarged ? "qr enlarged" : "qr"}
      type="button"
      title={enlarged ? "Shrink" : "Enlarge"}
      onClick={() => setEnlarged(!enlarged)}
    >
      <img
        id="qr"
        src={drawn.picture}
        alt={`${alt}; press to ${enlarged ? "shrink" : "enlarge"}`}
      />
    </button>
  );
}
