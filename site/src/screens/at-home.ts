// The steps for Java and Kotlin: take a file, run it in an IDE, and paste back what it prints.

import { type Job, core, startJob } from "../core/client";
import type { AtHome, Bilingual, Language, Shown } from "../core/types";
import { one } from "../dom";
import { copy, save } from "../files";
import type { Progress } from "../progress";
import { lang, say } from "../words";

const panel = one("#at-home");
const answers = one<HTMLTextAreaElement>("#answers");

let state: AtHome | undefined;
let wasIncomplete = false;
/** Reads what was pasted. That can take long, so it has a core of its own. */
let reading: Job | undefined;

export async function startAtHome(text: string, language: Language, progress: Progress, show: (shown: Bilingual<Shown>) => void): Promise<void> {
  let pasted = "";
  state = await core().check_at_home(text, language, pasted, lang);
  answers.oninput = async () => {
    const before = state;
    stopReading();
    reading = startJob();
    progress.show(say("working"));
    const after = await reading.core.check_at_home(text, language, `${pasted}\n${answers.value}`, lang).finally(() => {
      stopReading();
      progress.hide();
    });
    if (state !== before || !before) return;
    wasIncomplete = answers.value !== "" && (!after.report || after.runs === before.runs);
    if (after.report && after.runs > before.runs) {
      pasted += `\n${answers.value}`;
      answers.value = "";
      state = after;
      show(after.report);
    }
    showAtHome();
  };
  showAtHome();
}

export function stopReading(): void {
  reading?.stop();
  reading = undefined;
}

export function endAtHome(): void {
  stopReading();
  state = undefined;
  wasIncomplete = false;
  answers.value = "";
  showAtHome();
}

export function showAtHome(): void {
  one("#home-command").hidden = !state;
  const file = state?.next;
  panel.hidden = !file;
  if (!file) return;
  one("#at-home h2").textContent = say(state?.report ? "home_again_heading" : "home_heading");
  one("#at-home p").textContent = say(state?.report ? "home_again_why" : "home_why");
  one("#home-note").textContent = wasIncomplete ? say("home_nothing_new") : "";
  one("#save-wrapper").textContent = say("download", file.name);
  one("#save-wrapper").onclick = () => save(file.name, file.text);
  one("#copy-wrapper").onclick = () => copy(file.text, one("#copy-wrapper"));
}
