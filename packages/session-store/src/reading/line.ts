const END_BYTES = 256;

/** The bytes of one read. As Latin-1 text they have the same offsets, and regular expressions can run on them in place. */
export class Chunk {
  readonly bytes: Buffer;
  #text: string | undefined;

  constructor(bytes: Buffer) {
    this.bytes = bytes;
  }

  get text(): string {
    this.#text ??= this.bytes.toString("latin1");
    return this.#text;
  }
}

/** A place in a chunk. Nothing is copied or decoded until it is asked for, since most lines are only skimmed. */
export class Line {
  readonly at: number;
  readonly chunk: Chunk;
  readonly start: number;
  readonly end: number;
  /** The file ends here without a line break, so more may still be written. */
  unterminated = false;

  constructor(at: number, chunk: Chunk, start = 0, end = chunk.bytes.length) {
    this.at = at;
    this.chunk = chunk;
    this.start = start;
    this.end = end;
  }

  static of(at: number, ...pieces: Buffer[]): Line {
    return new Line(at, new Chunk(pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces)));
  }

  get bytes(): Buffer {
    return this.chunk.bytes.subarray(this.start, this.end);
  }

  get length(): number {
    return this.end - this.start;
  }

  /** A line with the same start and end that is cheap to have as text. A line with a chunk to itself may be huge. */
  get ends(): Line {
    const { bytes } = this.chunk;
    if (this.length < bytes.length || this.length <= END_BYTES * 2) return this;
    return Line.of(this.at, bytes.subarray(0, END_BYTES), bytes.subarray(-END_BYTES));
  }
}
