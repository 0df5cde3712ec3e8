const STOP_WORDS = ['STOP', 'STOPALL', 'UNSUBSCRIBE', 'CANCEL', 'END', 'QUIT', 'REVOKE', 'OPTOUT'];
const START_WORDS = ['START', 'UNSTOP'];
const HELP_WORDS = ['HELP', 'INFO'];

/** The carrier's own block list, which holds between one person and one line. */
export class OptOuts {
  private readonly blocked = new Set<string>();

  has(person: string, line: string): boolean {
    return this.blocked.has(person + line);
  }

  /** Acts on a text that is a keyword and nothing else, and gives the carrier's answer to it. */
  hear(person: string, line: string, body: string): string | undefined {
    const word = body.trim().toUpperCase();
    if (STOP_WORDS.includes(word)) {
      this.blocked.add(person + line);
      return 'You are unsubscribed, and this number will text you no more. Text START to undo that.';
    }
    if (START_WORDS.includes(word) || (word === 'YES' && this.has(person, line))) {
      this.blocked.delete(person + line);
      return 'You are subscribed again. Text HELP for help, or STOP to unsubscribe.';
    }
    return HELP_WORDS.includes(word)
      ? 'Text STOP to unsubscribe. Message and data rates may apply.'
      : undefined;
  }
}
