// Files that the user has dropped or chosen, as an instance takes them.

import type { FileChange } from "./messages";

/** The `changes` put the files at `paths`, in a `folder` that holds nothing else. */
export async function readUploads(
  folder: string,
  files: File[],
  maxMegabytes: number,
): Promise<{ paths: string[]; changes: FileChange[] }> {
  if (files.reduce((bytes, file) => bytes + file.size, 0) > maxMegabytes * 2 ** 20) {
    throw new Error(`it is bigger than ${maxMegabytes} MB`);
  }
  const read = async (file: File): Promise<FileChange> => {
    const contents = await file.arrayBuffer().catch(() => {
      throw new Error(`${file.name} cannot be read: if it is a folder, zip it first`);
    });
    return [`${folder}/${file.name.replaceAll("/", "_")}`, new Uint8Array(contents)];
  };
  const uploads = await Promise.all(files.map(read));
  return { paths: uploads.map(([path]) => path), changes: [[folder, null], ...uploads] };
}
