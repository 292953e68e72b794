// The script of the one-file lab. The file holds every page, and changes between them without a
// reload, so that it needs no network and loses nothing where storage is forbidden.

import { host } from "#host";
import { isEmbed } from "./browser/embed";
import { nextTask } from "./browser/next-task";
import { pathIn } from "./host/routes";
import { picturesLink } from "./model/link";
import { PAGES } from "./pages/one-file.gen";
import { typedInto } from "./storage/lectures";
import { openStore } from "./storage/store";
import { clearPage, markSection, prepareWindow, setTitle } from "./ui/page";
import { trDeclared } from "./words/translate";

prepareWindow();

const [BOARD] = PAGES;

for (const link of document.querySelectorAll<HTMLAnchorElement>(".masthead a"))
  link.href = host.href(link.getAttribute("href") ?? "");

let current: typeof BOARD | null = null;
let turns = 0;

async function follow() {
  const [, named = "", name = ""] = pathIn(location.hash).match(/^(\/[^/?]*\/?)([^?]*)/) ?? [];
  const path = picturesLink.isIn(location.hash) ? "/pictures" : named;
  const page = PAGES.find((each) => each.path === path) ?? BOARD;
  // The board opens links by itself.
  if (page === BOARD && current === BOARD) return;
  current = page;
  const turn = ++turns;
  const { default: start } = await page.load();
  // The address may have changed again while this page's code was being unpacked.
  if (turn !== turns) return;
  clearPage();
  setTitle(trDeclared(page.title));
  document.body.className = page.layout;
  document.body.classList.toggle("embedded", isEmbed() && page.embeds);
  document.body.dataset.page = page.name;
  markSection(page.section);
  start(new URLSearchParams(`name=${name}`).get("name") ?? "");
}

/** The page that this copy was made to show, unless that is the board. */
async function openingPath({ homework, lecture, pictures } = host.opening) {
  if (lecture) {
    const { storeEmbeddedLecture } = await import("./teach/lecture-editor/embedded-lecture");
    return `/lessons/${storeEmbeddedLecture(lecture)}?step=1`;
  }
  return homework ? `/homework?set=${homework.code}` : pictures && "/pictures";
}

// Every page needs the board's code. In a task of its own, it is parsed while the store opens.
const loadBoard = () => nextTask().then(BOARD.load).then(nextTask);

Promise.all([openStore(), loadBoard()]).then(async () => {
  if (typedInto().length) (await import("./teach/lecture-editor/editing")).storeAllTyped();
  const firstPath = await openingPath();
  if (firstPath && !location.hash) history.replaceState(null, "", host.href(firstPath));
  addEventListener("hashchange", follow);
  follow();
});
