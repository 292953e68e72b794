// The student's list of lessons.

import { host } from "#host";
import { FileIntake } from "../documents/saving";
import { LessonList, WithCatalogue } from "../study/lessons";
import { openLessonText } from "../teach/lecture-editor";
import { showPage } from "../ui/page";
import { ExitButton } from "../ui/present-buttons";
import { tr } from "../words/translate";

export default function start() {
  showPage(
    <div class="lessons">
      <header class="row spread">
        <div>
          <h1>{tr("Lessons")}</h1>
          <p class="muted">{tr("A few minutes each. Predict first, then see what happens.")}</p>
        </div>
        {host.hasServer && (
          <a class="button outlined" href={host.href("/join")}>
            {tr("Join a class")}
          </a>
        )}
      </header>
      <WithCatalogue lectures={false}>
        {({ lessons }) => <LessonList lessons={lessons} />}
      </WithCatalogue>
      <FileIntake onText={openLessonText} takesLessons />
    </div>,
    <ExitButton />,
  );
}
