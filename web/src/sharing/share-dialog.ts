// The ways of giving a game, a lesson or a recording to someone else.

import type { Jobs } from "../engine/jobs";
import type { OutgoingFile } from "../engine/messages";
import type { Game } from "../game/game";
import type { Store } from "../storage/store";
import { openDialog } from "../ui/dialog";
import { type Child, button, element } from "../ui/dom";
import { reasonOf } from "../ui/notices";
import { download } from "./download";
import { pageOpeningOn } from "./page-copy";
import { wrap } from "./parcel";

export class Sharing {
  constructor(
    private readonly store: Store,
    private readonly game: Game,
    private readonly jobs: Jobs,
  ) {}

  /** With the text as it is typed, whether or not the game has it. */
  async downloadFolder(folder: string): Promise<void> {
    (await this.jobs.zip(folder, this.store.inside(folder), false)).forEach(download);
  }

  openDialog(): void {
    const { place, lesson } = this.game.status;
    const { folder } = this.game;
    if (!folder && !place.has_game) {
      const words =
        "Start a game or a lesson first. Then you can share it as a link, a page or a zip.";
      return void openDialog("Share", "small", element("p", {}, words));
    }
    const packRules = async (): Promise<OutgoingFile[]> =>
      folder
        ? this.jobs.zip(folder, this.store.inside(folder), true)
        : (await this.game.instance.ask("pack_rules", {})).outbox;
    const packRecording = async (): Promise<OutgoingFile[]> =>
      (await this.game.instance.ask("pack_recording", {})).outbox;
    const zip = (): Promise<unknown> =>
      folder ? this.downloadFolder(folder) : packRules().then((it) => it.forEach(download));
    const fromDisk =
      "This page is a file on this computer, so its links work only here. A saved page works anywhere.";
    openDialog(
      "Share",
      "share",
      lesson
        ? section(
            "This lesson",
            "Each pupil gets their own copy, starting from the code as it is now.",
            packRules,
            zip,
          )
        : section(
            "This game",
            "Whoever opens it gets their own copy to play and change.",
            packRules,
            zip,
          ),
      place.has_game &&
        section(
          "A recording of the last game",
          "They can watch it, rewind it and play on from any tick.",
          packRecording,
        ),
      location.protocol === "file:" && element("p", { class: "muted" }, fromDisk),
    );
  }
}

function section(
  title: string,
  about: string,
  pack: () => Promise<OutgoingFile[]>,
  zip?: () => Promise<unknown>,
): Child {
  const link = element("input", {
    readonly: true,
    hidden: true,
    "aria-label": `Link to ${title.toLowerCase()}`,
  });
  const outcome = element("p", { class: "muted", role: "status" });
  const action = (label: string, act: () => Promise<string>, className = ""): Child => {
    const run = (): unknown =>
      act()
        .catch(reasonOf)
        .then((words) => (outcome.textContent = words));
    return button(label, run, { class: className });
  };
  const parcel = async (): Promise<[string, string]> => {
    const [file] = await pack();
    return [wrap(file?.bytes ?? new Uint8Array()), file?.name.replace(/zip$/, "html") ?? ""];
  };
  const copyLink = async (): Promise<string> => {
    link.value = `${location.href.split("#")[0]}#${(await parcel())[0]}`;
    link.hidden = false;
    link.select();
    try {
      await navigator.clipboard.writeText(link.value);
      return "Copied. Everything is in the link itself, and nothing has been uploaded.";
    } catch {
      return "Copy the link with Ctrl+C.";
    }
  };
  const savePage = async (): Promise<string> => {
    const [text, name] = await parcel();
    download({ name, bytes: pageOpeningOn(text) });
    return `${name} is in your downloads. It needs no other file, and no internet.`;
  };
  const actions = element(
    "div",
    { class: "actions" },
    action("Copy a link", copyLink, "primary"),
    action("Save as a page", savePage),
    zip &&
      action("Download a zip", () =>
        zip().then(
          () => "The zip is in your downloads. It holds the folder that the desktop program plays.",
        ),
      ),
  );
  return element(
    "section",
    { "aria-label": title },
    element("h3", {}, title),
    element("p", {}, about),
    actions,
    link,
    outcome,
  );
}
