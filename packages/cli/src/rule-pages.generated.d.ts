// scripts/embed-rule-pages.ts writes the code behind this declaration.
export const rulePages: ReadonlyMap<string, string>;
