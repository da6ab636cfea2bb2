import { execFileSync } from 'node:child_process';
import { closeSync, openSync, readdirSync, readSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { DEBIAN_PACKAGES, isPartOfSystem } from './system-libraries.mjs';

/** @typedef {{ path: string, imports: string[] }} NativeFile */

/**
 * How each system's programs begin, in hex, and how a tool lists what they cannot load without.
 * GNU's objdump would print all of a Windows program's relocations too.
 * @type {Record<string, { magic: RegExp, tool: string, importLine: RegExp }>}
 */
const FORMATS = {
  linux: { magic: /^7f454c46/, tool: 'objdump', importLine: /^\s*NEEDED\s+(\S+)/gm },
  win32: { magic: /^4d5a/, tool: 'llvm-objdump', importLine: /^\s*DLL Name: (\S+)/gm },
  darwin: {
    magic: /^(cffaedfe|cafebabe)/,
    tool: 'objdump',
    importLine: /cmd LC_(?:LOAD|REEXPORT)_DYLIB\s+cmdsize \d+\s+name (.+) \(offset/g,
  },
};

/** @param {string} path */
function magicOf(path) {
  const [file, magic] = [openSync(path, 'r'), Buffer.alloc(4)];
  readSync(file, magic);
  closeSync(file);
  return magic.toString('hex');
}

/**
 * Every program, library and Node add-on in a packaged app, whatever it is called.
 * @param {string} folder
 * @param {string} system
 * @returns {NativeFile[]}
 */
export function nativeFilesIn(folder, system) {
  const { magic, tool, importLine } = FORMATS[system];
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((path) => magic.test(magicOf(path)))
    .map((path) => {
      const listing = execFileSync(tool, ['-p', path], { encoding: 'utf8', maxBuffer: Infinity });
      return { path, imports: [...listing.matchAll(importLine)].map(([, library]) => library) };
    });
  // Otherwise a tool that words its listing differently would pass every package.
  if (files.every(({ imports }) => imports.length === 0))
    throw new Error(`${tool} found no native imports at all in ${folder}`);
  return files;
}

/**
 * macOS names a library by a path in the bundle. The others look beside the file that wants it:
 * Node has Windows search an add-on's folder, in place of the program's.
 * @param {string} library
 * @param {string} importer
 * @param {string[]} paths
 * @param {string} system
 */
function isShipped(library, importer, paths, system) {
  if (system === 'darwin') {
    const name = sep + library.split('/').at(-1);
    return library.startsWith('@') && paths.some((path) => path.endsWith(name));
  }
  const beside = join(dirname(importer), library);
  return system === 'win32'
    ? paths.some((path) => path.toLowerCase() === beside.toLowerCase())
    : paths.includes(beside);
}

/**
 * The imports that are neither shipped, nor part of the system, nor brought by the deb.
 * @param {NativeFile[]} files
 * @param {string} system
 * @param {string[]} debDepends
 */
export function unmetImports(files, system, debDepends) {
  const paths = files.map(({ path }) => path);
  return files.flatMap(({ path, imports }) =>
    imports
      .filter((library) => !isPartOfSystem(library, system))
      .filter((library) => !isShipped(library, path, paths, system))
      .filter((library) => !debDepends.includes(DEBIAN_PACKAGES[library]))
      .map((library) => ({ path, library })),
  );
}
