export function report(name: string, text: string): void {
  console.log(`  ${name.padEnd(18)} ${text}`);
}

export function reportFailure(name: string, error: unknown): void {
  console.error(`  ${name.padEnd(18)} FAILED\n\n${error instanceof Error ? error.message : error}\n`);
}
