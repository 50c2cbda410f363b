import { dirname, relative, sep } from "node:path";

/** The folder itself, then each one above it. */
export function ancestors(folder: string): string[] {
  const folders = [folder];
  for (let path = folder; dirname(path) !== path; path = dirname(path)) folders.push(dirname(path));
  return folders;
}

/** Whether `path` is `folder` or lies below it. Both are absolute and normalised. */
export function isInside(folder: string, path: string): boolean {
  return path === folder || path.startsWith(folder.endsWith(sep) ? folder : folder + sep);
}

/** `join` for a normalised folder and a plain name, without the cost of normalising again. */
export function child(folder: string, name: string): string {
  return folder.endsWith(sep) ? folder + name : folder + sep + name;
}

export const withSlashes = (path: string): string => (sep === "/" ? path : path.replaceAll(sep, "/"));

/** A relative path that reads the same on every platform. */
export const portablePath = (from: string, to: string): string => withSlashes(relative(from, to));
