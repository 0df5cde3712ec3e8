const MAX_ENTRIES = 20_000;
const MAX_CHARACTERS = 32_000_000;

/** The latest entries of one kind, oldest first. A demo may run for weeks, so the oldest are forgotten. */
export class Journal<Entry> {
  /** Always the same array, so that a reference to it stays current. */
  readonly entries: Entry[] = [];
  private readonly sizes: number[] = [];
  private characters = 0;

  constructor(private readonly limits = { entries: MAX_ENTRIES, characters: MAX_CHARACTERS }) {}

  add(entry: Entry): void {
    const size = JSON.stringify(entry).length;
    this.entries.push(entry);
    this.sizes.push(size);
    this.characters += size;
    while (this.entries.length > this.limits.entries || this.characters > this.limits.characters) {
      this.entries.shift();
      this.characters -= this.sizes.shift() ?? 0;
    }
  }
}
