// Asks for a class and its lesson, marks it, and shows the report.

import type { Engine } from "../engine/embedded";
import { type Jobs, replacing } from "../engine/jobs";
import type { OutgoingFile } from "../engine/messages";
import { readUploads } from "../engine/uploads";
import { HOME, fileName, projectOf } from "../paths";
import { chooseFiles, download } from "../sharing/download";
import type { Store } from "../storage/store";
import { openDialog } from "../ui/dialog";
import { button, element, fill } from "../ui/dom";
import { icon } from "../ui/icons";
import { reasonOf } from "../ui/notices";
import { Marker, type Paper } from "./marker";

const MAX_LESSON_MEGABYTES = 64;

type Choice = [label: string, paper: Paper];

/** The unit, and then the lessons that are stored here. */
async function knownPapers(jobs: Jobs, store: Store): Promise<Choice[]> {
  const unit = (await jobs.lessonTitles()).map((title, unit): Choice => [
    `${unit + 1}. ${title}`,
    { source: { unit }, files: [] },
  ]);
  const tasks = [...store.inside(HOME).keys()].filter(
    (path) => path === `${projectOf(path)}/task.md`,
  );
  const own = tasks.map((task): Choice => {
    const path = projectOf(task) ?? "";
    return [
      `My copy: ${fileName(path)}`,
      { source: { path }, files: replacing(path, store.inside(path)) },
    ];
  });
  return [...unit, ...own];
}

export async function openMarking(
  engine: Engine,
  jobs: Jobs,
  store: Store,
  dropped: File[],
): Promise<void> {
  const papers = await knownPapers(jobs, store);
  let files = dropped;
  let marker: Marker | undefined;
  const lesson = element(
    "select",
    { "aria-label": "The lesson" },
    element("option", { value: "" }, "Choose the lesson…"),
  );
  const offer = ([label]: Choice, index: number): void =>
    lesson.append(element("option", { value: String(index) }, label));
  papers.forEach(offer);
  const chosenClass = element("span");
  const outcome = element("div", { class: "outcome", role: "status" });
  const fail = (error: unknown): void =>
    fill(outcome, element("p", { class: "objection" }, reasonOf(error)));

  const refresh = (): void => {
    fill(chosenClass, files.length > 1 ? `${files.length} files` : (files[0]?.name ?? "None yet"));
    start.disabled = files.length === 0 || !lesson.value;
  };
  const chooseClass = (): void =>
    chooseFiles(".zip,.lua", (chosen) => {
      files = chosen;
      refresh();
    });
  const addLesson = async (zip: File): Promise<void> => {
    const { paths, changes } = await readUploads("/lesson", [zip], MAX_LESSON_MEGABYTES);
    const choice: Choice = [zip.name, { source: { path: paths[0] ?? "" }, files: changes }];
    offer(choice, papers.push(choice) - 1);
    lesson.selectedIndex = papers.length;
    refresh();
  };
  const mark = async (paper: Paper): Promise<void> => {
    const [bar, words] = [element("progress"), element("span", {}, "Reading the class…")];
    fill(outcome, bar, words);
    marker = new Marker(engine);
    const results = await marker.mark(files, paper, ({ marked, of }) => {
      Object.assign(bar, { max: of, value: marked });
      fill(words, `Marked ${marked} of ${of}`);
    });
    showResults(outcome, results);
  };
  const markChosen = (): void => {
    const paper = papers[Number(lesson.value)]?.[1];
    start.disabled = true;
    if (paper) void mark(paper).catch(fail).finally(refresh);
  };
  const start = button("Mark", markChosen, { class: "primary" });
  const chooseLesson = (): void =>
    chooseFiles(".zip", ([zip]) => zip && void addLesson(zip).catch(fail));
  lesson.onchange = refresh;
  refresh();

  const about =
    "Give the zip from your school's platform, or all the Hand in files at once. Nothing leaves this computer.";
  const form = element(
    "div",
    { class: "form" },
    element("b", {}, "The class"),
    element("div", {}, chosenClass, button("Choose files…", chooseClass)),
    element("b", {}, "The lesson"),
    element("div", {}, lesson, button("My own zip…", chooseLesson), start),
  );
  const dialog = openDialog(
    "Mark a class",
    "large marking",
    element("p", { class: "muted" }, about),
    form,
    outcome,
  );
  dialog.addEventListener("close", () => marker?.stop());
}

function showResults(outcome: HTMLElement, results: OutgoingFile[]): void {
  const buttons = results.map((file) =>
    button([icon("download"), file.name], () => download(file)),
  );
  const report = results.find((file) => file.name.endsWith(".html"));
  // The report has no script, and the sandbox would let none run.
  const frame = element("iframe", {
    sandbox: "",
    title: "The report",
    srcdoc: new TextDecoder().decode(report?.bytes),
  });
  fill(outcome, element("div", { class: "actions" }, ...buttons), frame);
}
