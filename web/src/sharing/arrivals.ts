// Takes in files and links. The engine decides what each is, and keeps it apart from the user's work.

import type { Arrival } from "../engine/protocol";
import { readUploads } from "../engine/uploads";
import type { Game } from "../game/game";
import { attempt } from "../ui/notices";
import { unwrap } from "./parcel";

const FOLDER = "/arrivals";
/** A larger zip can only be a class, which is read by an instance of its own. */
const MAX_MEGABYTES = 64;

export class Arrivals {
  constructor(
    private readonly game: Game,
    private readonly arrived: (arrival: Arrival, files: File[], isShared: boolean) => void,
  ) {
    addEventListener("hashchange", () => this.openLink());
    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    // In the capture phase, or the editor would paste a file's text.
    addEventListener("drop", (event) => this.drop(event), { capture: true });
  }

  openFiles(files: File[]): void {
    const isLargeZip = files.some(
      (it) => /\.zip$/i.test(it.name) && it.size > MAX_MEGABYTES * 2 ** 20,
    );
    if (isLargeZip) return this.arrived({ kind: "class" }, files, false);
    const what = files.length === 1 ? files[0]?.name : "Those files";
    if (files.length > 0) attempt(`${what} could not be opened.`, () => this.open(files, false));
  }

  /** Says whether the address held anything. It is then cleared, so that a reload keeps the user's edits. */
  openLink(): boolean {
    const hasOne = this.openParcel(location.hash.slice(1), "This link");
    if (hasOne) history.replaceState(null, "", location.href.split("#")[0]);
    return hasOne;
  }

  openParcel(parcel: string, what: string): boolean {
    const isOne = /^share\d/.test(parcel);
    if (isOne) {
      attempt(`${what} could not be opened.`, async () => {
        await this.open([new File([unwrap(parcel) ?? ""], "shared.zip")], true);
      });
    }
    return isOne;
  }

  private drop(event: DragEvent): void {
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    event.stopPropagation();
    document.querySelector("dialog")?.close();
    this.openFiles(files);
  }

  private async open(files: File[], isShared: boolean): Promise<void> {
    const { paths, changes } = await readUploads(FOLDER, files, MAX_MEGABYTES);
    const { folder } = this.game.status.place;
    // The engine must see every file, to choose names that are free.
    this.game.apply(folder ?? undefined);
    const details = { paths, folder, is_shared: isShared };
    const { value } = await this.game.instance.ask("open", details, changes);
    this.arrived(value, files, isShared);
  }
}
