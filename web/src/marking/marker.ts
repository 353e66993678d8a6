// Marks a class in an instance of its own, which can be stopped at any moment.

import type { Engine } from "../engine/embedded";
import { Instance } from "../engine/instance";
import type { FileChange, OutgoingFile } from "../engine/messages";
import type { MarkingProgress, PaperSource } from "../engine/protocol";
import { readUploads } from "../engine/uploads";

const CLASS = "/class";
const MAX_MEGABYTES = 512;

export interface Paper {
  source: PaperSource;
  files: FileChange[];
}

export class Marker {
  private readonly instance: Instance;

  constructor(engine: Engine) {
    this.instance = new Instance(engine);
  }

  /** Gives the sheet and the report. One zip is the whole class, and several files are a pupil's each. */
  async mark(
    files: File[],
    paper: Paper,
    tell: (progress: MarkingProgress) => void,
  ): Promise<OutgoingFile[]> {
    try {
      const { paths, changes } = await readUploads(CLASS, files, MAX_MEGABYTES);
      const only = paths.length === 1 ? paths[0] : undefined;
      const details = {
        class: only?.toLowerCase().endsWith(".zip") ? only : CLASS,
        paper: paper.source,
      };
      let answer = await this.instance.ask("begin_marking", details, [...paper.files, ...changes]);
      while (answer.outbox.length === 0) {
        tell(answer.value);
        answer = await this.instance.ask("mark_next", {});
      }
      return answer.outbox;
    } finally {
      this.stop();
    }
  }

  stop(): void {
    this.instance.stop();
  }
}
