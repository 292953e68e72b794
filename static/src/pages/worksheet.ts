// The page at /worksheet. The sheet follows the form, and is printed only while the two agree.

import { device } from "../browser/storage";

const BAD_NUMBER = "The sheet number must be a whole number from 0 to 4,294,967,295.";
const NO_SERVER = "The lab’s server did not send the sheet. Press Print to try again.";

const form = document.forms[0];
const seed = form.elements.namedItem("seed") as HTMLInputElement;
const menu = (name: string) => form.elements.namedItem(name) as HTMLSelectElement;
const textbook = { formula: menu("formula"), tie: menu("tie") };
const faultLine = document.getElementById("sheet-fault") as HTMLElement;
const papers = [...document.querySelectorAll("section")];

const wantedAddress = () =>
  `/worksheet?seed=${seed.valueAsNumber}&formula=${textbook.formula.value}&tie=${textbook.tie.value}`;

let shownAddress = form.dataset.shown;
let request = new AbortController();

/** An old sheet stays on the screen while the new one loads, but even Ctrl+P leaves it out. */
function markSheet(current: boolean, fault: string = "") {
  faultLine.textContent = fault;
  for (const paper of papers) {
    paper.classList.toggle("screen-only", !current);
    paper.hidden = Boolean(fault);
  }
}

async function loadSheet(address: string, signal: AbortSignal) {
  const response = await fetch(address, { signal });
  if (!response.ok) throw new Error(response.statusText);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (signal.aborted) throw new Error("The form has changed again.");
  page.querySelectorAll("section").forEach((fresh, i) => {
    papers[i]?.replaceChildren(...fresh.childNodes);
  });
  shownAddress = address;
  history.replaceState(null, "", address);
}

/** Resolves to whether the sheet on show is now the one that the form asks for. */
async function followForm() {
  request.abort();
  request = new AbortController();
  const { signal } = request;
  if (!form.checkValidity()) {
    markSheet(false, BAD_NUMBER);
    return false;
  }
  try {
    markSheet(false);
    if (wantedAddress() !== shownAddress) await loadSheet(wantedAddress(), signal);
    markSheet(true);
    return true;
  } catch {
    if (!signal.aborted) markSheet(false, NO_SERVER);
    return false;
  }
}

/** A link that names a convention gives everyone the same sheet, so Settings yields to it. */
function adoptTextbook() {
  const named = new URLSearchParams(location.search);
  if (named.has("formula") || named.has("tie")) return;
  const chosen = device.readJson<Record<string, unknown>>("textbook", {});
  for (const [name, field] of Object.entries(textbook)) {
    const option = [...field.options].find(({ value }) => value === chosen[name]);
    if (option) option.selected = true;
  }
}

export default function start() {
  form.addEventListener("input", followForm);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    followForm();
  });
  document
    .getElementById("print")
    ?.addEventListener("click", async () => (await followForm()) && print());
  adoptTextbook();
  followForm();
}
