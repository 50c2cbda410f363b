function write(stream: NodeJS.WriteStream, text: string): void {
  // A reader such as `head` may stop early. That is no failure, and the exit code stays that of the check.
  if (stream.listenerCount("error") === 0) {
    stream.on("error", (error: NodeJS.ErrnoException) => {
      if (error.code === "EPIPE") return;
      process.exitCode = 2;
      if (stream === process.stdout) warn(`loadlint: Cannot write the output: ${error.message}`);
    });
  }
  stream.write(text);
}

export const print = (text: string): void => write(process.stdout, text);

/** One line on standard error, for progress, questions and failures. */
export const warn = (line: string): void => write(process.stderr, `${line}\n`);
