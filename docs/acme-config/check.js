#!/usr/bin/env node
// Lints the working folder with the built-in rules and Acme's own.
import { relative } from "node:path";
import { lint } from "loadlint";
import { approvedHosts } from "./rules/approved-hosts.js";

const { results, failures } = lint(["."], { extraRules: [approvedHosts] });

for (const { filePath, messages } of results) {
  for (const { line, column, ruleId, message, severity } of messages) {
    console.log(`${relative(".", filePath)}:${line}:${column} ${ruleId} ${message}`);
    if (severity === 2) process.exitCode = 1;
  }
}
for (const { message } of failures) {
  console.error(message);
  process.exitCode = 2;
}
