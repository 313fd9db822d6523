/** Writes the POSIX ustar format, for regular files only. Neither Deno nor Node has it built in. */
import { Buffer } from "node:buffer";

const BLOCK = 512;

function header(path: string, size: number, modified: Date): Buffer {
  // A path too long for the name's 100 bytes has its leading folders in a second field, of 155.
  const [, prefix = "", name] = path.match(/^(?:(.{1,155})\/)??(.{1,100})$/) ?? [];
  if (!name || Buffer.byteLength(path) !== path.length) throw new Error(`${path} cannot be named in a tar file.`);

  const block = Buffer.alloc(BLOCK);
  const octal = (value: number, offset: number, width: number): number =>
    block.write(`${value.toString(8).padStart(width - 1, "0")}\0`, offset);
  block.write(name, 0);
  octal(0o644, 100, 8);
  octal(0, 108, 8);
  octal(0, 116, 8);
  octal(size, 124, 12);
  octal(Math.floor(modified.getTime() / 1000), 136, 12);
  block.write("0", 156);
  block.write("ustar\x0000", 257);
  block.write(prefix, 345);
  // The checksum is taken with its own field full of spaces.
  block.fill(" ", 148, 156);
  octal(block.reduce((sum, byte) => sum + byte), 148, 7);
  return block;
}

export function tar(files: Map<string, Uint8Array>, modified: Date): Buffer {
  const entries = [...files].flatMap(([path, bytes]) => [
    header(path, bytes.length, modified),
    bytes,
    Buffer.alloc(-bytes.length & (BLOCK - 1)),
  ]);
  return Buffer.concat([...entries, Buffer.alloc(2 * BLOCK)]);
}
