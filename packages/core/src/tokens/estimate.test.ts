import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { nameListTokens, textTokens, toolTokens } from "./estimate.ts";

const ENGLISH = "Lists the books on a shelf and returns the title, the author and the date when each one is due back. ";
const tool = {
  name: "mcp__library__list_books",
  description: ENGLISH,
  inputSchema: { type: "object", properties: { shelf: { type: "string", description: "The label on the shelf." } } },
};
const anyText = fc.string({ unit: "binary" });
const seeded = { seed: 7 };

it("counts more for English on the current tokenizer", () => {
  const ratio = toolTokens(tool, "current") / toolTokens(tool, "upTo46");
  expect(ratio).toBeGreaterThan(1.2);
  expect(ratio).toBeLessThan(1.5);
});

describe.each(["current", "upTo46"] as const)("%s", (tokenizer) => {
  it("counts nothing for no text and no names", () => {
    expect(textTokens("", tokenizer)).toBe(0);
    expect(nameListTokens([], tokenizer)).toBe(0);
  });

  it.each([
    ["English", ENGLISH, 0.18, 0.35],
    ["Chinese", "列出书架上的图书，并返回书名和作者。", 0.8, 1.3],
    ["Japanese", "棚にある本の題名と著者を返します。", 0.7, 1.2],
    ["Korean", "책장에 있는 책의 제목과 저자를 반환합니다.", 0.8, 1.3],
    ["Russian", "Возвращает названия и авторов книг на полке.", 0.3, 0.55],
    ["Arabic", "يعرض عناوين الكتب الموجودة على الرف ومؤلفيها.", 0.5, 0.9],
    ["Hindi", "अलमारी में रखी किताबों के नाम लौटाता है।", 0.6, 1.2],
    ["emoji", "📚🔖🦉🧭", 2, 4],
  ])("gives %s a plausible rate for each character", (_, text, least, most) => {
    const rate = textTokens(text, tokenizer) / [...text].length;
    expect(rate).toBeGreaterThan(least);
    expect(rate).toBeLessThan(most);
  });

  it("counts a long text whole, and is not affected by it afterwards", () => {
    const short = textTokens(ENGLISH.repeat(100), tokenizer);
    expect(textTokens(ENGLISH.repeat(10_000), tokenizer) / short).toBeCloseTo(100, 0);
    expect(textTokens(ENGLISH.repeat(100), tokenizer)).toBe(short);
  });

  it("counts a tool's name, description and schema", () => {
    const whole = toolTokens(tool, tokenizer);
    for (const part of [{ name: "a" }, { description: "" }, { inputSchema: undefined }]) {
      expect(toolTokens({ ...tool, ...part }, tokenizer)).toBeLessThan(whole);
    }
  });

  it("charges far less for a name than for its definition", () => {
    const name = nameListTokens([tool.name], tokenizer);
    expect(name).toBeGreaterThan(5);
    expect(name).toBeLessThan(toolTokens(tool, tokenizer) / 4);
  });

  it("never counts less for a longer text", () => {
    const property = fc.property(anyText, anyText, (start, rest) => {
      expect(textTokens(start + rest, tokenizer)).toBeGreaterThanOrEqual(textTokens(start, tokenizer));
    });
    fc.assert(property, seeded);
  });

  it("gives any tool a positive whole number", () => {
    const anyTool = fc.record({ name: anyText, description: anyText, inputSchema: fc.jsonValue() });
    const property = fc.property(anyTool, (generated) => {
      const tokens = toolTokens(generated, tokenizer);
      expect(Number.isInteger(tokens) && tokens > 0).toBe(true);
    });
    fc.assert(property, seeded);
  });
});
