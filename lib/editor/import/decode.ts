/** Turns a file into text, or says why it is none. */

/** Source code around a grid, or one number to a line, is far longer than the maze text will be. */
export const MAX_SOURCE_BYTES = 256 * 1024;
export const TOO_LARGE = `too large for a maze: the limit is ${MAX_SOURCE_BYTES / 1024} KiB`;

/** The message follows the file's name and "is". */
export class EncodingError extends Error {}

/** Excel's "Unicode text" and a redirection in Windows PowerShell are UTF-16, and say so in their first bytes. */
const BYTE_ORDER_MARKS: Record<string, string> = { "255,254": "utf-16le", "254,255": "utf-16be" };

export function decodeText(bytes: Uint8Array): string {
  const text = new TextDecoder(BYTE_ORDER_MARKS[bytes.subarray(0, 2).join()]).decode(bytes);
  if (text.includes("\0")) {
    throw new EncodingError("not a UTF-8 text file. Save it as text or CSV, in the UTF-8 encoding");
  }
  const damaged = text.split(/\r\n?|\n/).findIndex((line) => line.includes("\uFFFD"));
  if (damaged < 0) return text;
  throw new EncodingError(
    `not UTF-8: line ${damaged + 1} is in another encoding, such as Windows-1252. Save it again as UTF-8`,
  );
}
