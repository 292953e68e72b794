import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { nextTask } from "../browser/next-task";

let queue: Promise<unknown> = Promise.resolve();

/** A blank canvas until the page has appeared. Small pictures then take their places in turn. */
export function DrawnLater({ children }: { children: VNode }) {
  const [due, setDue] = useState(false);
  useEffect(() => {
    queue = queue.then(nextTask).then(() => setDue(true));
  }, []);
  return due ? children : <canvas />;
}
