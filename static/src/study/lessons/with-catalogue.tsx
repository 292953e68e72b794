import type { VNode } from "preact";
import { host } from "#host";
import { nextTask } from "../../browser/next-task";
import type { Board, LessonFile, LessonFiles } from "../../model/replies.gen";
import { WhenLoaded } from "../../ui/when-loaded";
import { tr } from "../../words/translate";
import { type Catalogue, catalogueOf } from "./catalogue";

/** Told without reading the file, which is safe for the lab's own files alone. */
const isBuiltInLecture = ({ built_in, text }: LessonFile) =>
  built_in && /^lecture = true$/m.test(text);

/** Reads a file at a time, as all of them at once would block a slow phone. */
export async function readCatalogue(withLectures = true): Promise<Catalogue> {
  const [{ files, faults }, boards] = await Promise.all([
    host.read<LessonFiles>("lessons"),
    host.read<Board[]>("boards"),
  ]);
  const parts: Catalogue[] = [];
  for (const file of files) {
    if (!withLectures && isBuiltInLecture(file)) continue;
    parts.push(catalogueOf({ files: [file], faults: [] }, boards));
    await nextTask();
  }
  return {
    lessons: parts
      .flatMap((part) => part.lessons)
      .filter(({ lecture }) => withLectures || !lecture),
    faults: [...faults, ...parts.flatMap((part) => part.faults)],
    boards,
  };
}

interface Props {
  /** False leaves out the lectures, which take as long to read as all the lessons. */
  lectures?: boolean;
  children: (catalogue: Catalogue) => VNode;
}

export const WithCatalogue = ({ lectures, children }: Props) => (
  <WhenLoaded read={() => readCatalogue(lectures)} missing={tr("The lessons did not arrive.")}>
    {children}
  </WhenLoaded>
);
