/** What to tell a host whose disk or database has failed. */

export function diskFull(data: string): string {
  return `The disk that holds ${data} is full. Free some space there, or move the folder and name it with --data.`;
}

/** `report` is an error's message, or a line of the runtime's log. Null if it is about something else. */
export function storageTrouble(report: string, data: string): string | null {
  if (/SQLITE_FULL|\(disk_full\)|ENOSPC|No space left on device/.test(report)) return diskFull(data);
  if (/SQLITE_(CORRUPT|NOTADB)/.test(report))
    return `The database in ${data} is damaged. Keep that folder, and serve a backup of it or a new folder with --data.`;
  if (/SQLITE_(IOERR|CANTOPEN|READONLY)/.test(report))
    return `The database in ${data} cannot be read or written. Check that its disk has room and is sound, and that you own its files.`;
  return null;
}
