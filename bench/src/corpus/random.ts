const SYLLABLES =
  "ba be co da de di en fa fi go in ka le li lo ma me mi na ne no or pa pe ra re ri ro sa se si ta te ti to un va ve".split(
    " ",
  );
const COMMONEST = "the to a and of is in it that for this with we not on be file test now error".split(" ");
const CHINESE = "修复 测试 函数 错误 文件 配置 会话 索引 性能 接口 数据 问题 需要 可以 已经 我们".split(" ");
const VOCABULARY_SIZE = 60_000;

/** The word of this rank. Every rank has its own. */
export function wordAt(rank: number): string {
  let word = COMMONEST[rank] ?? "";
  for (let rest = word ? 0 : rank + SYLLABLES.length; rest > 0; rest = Math.floor(rest / SYLLABLES.length))
    word += SYLLABLES[rest % SYLLABLES.length];
  return word;
}

const VOCABULARY = Array.from({ length: VOCABULARY_SIZE }, (_, rank) => wordAt(rank));

/** A seeded source of numbers and of text whose words follow Zipf's law. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 2654435761) | 1;
  }

  /** xorshift32, in (0, 1). */
  next(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  logNormal(median: number, sigma: number): number {
    return Math.ceil(
      median * Math.exp(sigma * Math.sqrt(-2 * Math.log(this.next())) * Math.cos(2 * Math.PI * this.next())),
    );
  }

  hex(digits: number): string {
    return Array.from({ length: digits }, () => this.below(16).toString(16)).join("");
  }

  word(): string {
    return VOCABULARY[Math.floor(VOCABULARY_SIZE ** this.next()) - 1] as string;
  }

  path(): string {
    return `src/${this.word()}/${this.word()}.ts`;
  }

  prose(length: number): string {
    const chinese = this.next() < 0.05;
    let text = "";
    while (text.length < length) {
      const roll = this.next();
      text += chinese ? CHINESE[this.below(CHINESE.length)] : roll < 0.03 ? `\`${this.word()}\`` : this.word();
      text += roll > 0.98 ? ".\n\n" : roll > 0.91 ? ". " : chinese ? "" : " ";
    }
    return text.trim();
  }

  code(length: number): string {
    let text = "";
    while (text.length < length)
      text += `${"  ".repeat(this.below(3))}const ${this.word()} = ${this.word()}({ ${this.word()}: "${this.word()}" }, ${this.below(100)});\n`;
    return text;
  }
}
