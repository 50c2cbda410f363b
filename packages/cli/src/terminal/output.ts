import { fstatSync, writeSync } from "node:fs";
import { EXIT } from "../exit-codes.ts";
import { inert } from "./inert.ts";

const STDOUT = 1;

/** Setting up `process.stdout` takes as long as linting a project, so a pipe or file is written without it. */
export const printsToTerminal = (): boolean => fstatSync(STDOUT).isCharacterDevice() && process.stdout.isTTY;

let usesStream = false;

function onFailure(error: NodeJS.ErrnoException): void {
  // A reader such as `head` may stop early. The exit code stays that of the check.
  if (error.code === "EPIPE") return;
  process.exitCode = EXIT.couldNotCheck;
  warn(`loadlint: Cannot write the output: ${error.message}`);
}

function printToStream(bytes: Buffer): void {
  if (!usesStream) process.stdout.on("error", onFailure);
  usesStream = true;
  process.stdout.write(bytes);
}

/** For a report, whose format has made the user's text harmless and may hold workflow commands of its own. */
export function printVerbatim(text: string): void {
  let rest = Buffer.from(text);
  if (usesStream || printsToTerminal()) return printToStream(rest);
  try {
    while (rest.length > 0) rest = rest.subarray(writeSync(STDOUT, rest));
  } catch (error) {
    // Only the stream can wait for a full pipe that does not block.
    if ((error as NodeJS.ErrnoException).code === "EAGAIN") printToStream(rest);
    else onFailure(error as NodeJS.ErrnoException);
  }
}

export const print = (text: string): void => printVerbatim(inert(text));

/** One line on standard error, for progress, questions and failures. `console` ignores a closed pipe. */
export const warn = (line: string): void => console.error("%s", inert(line));
