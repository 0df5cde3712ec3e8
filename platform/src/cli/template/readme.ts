const VENDOR = `
## Hearthline's packages

\`vendor/\` holds packed copies of them, so commit it. They are TypeScript sources, which gives you their types
and comments. To take up a later Hearthline, run its \`hearthline-remote create\` into a scratch folder, copy
\`vendor/\` and the versions in \`package.json\` from there, and run \`npm install\`.
`;

export function readme(name: string, inWorkspace: boolean): string {
  const [manager, exec] = inWorkspace ? ['pnpm', 'pnpm exec'] : ['npm', 'npx'];
  return `# ${name}

A remote of the Hearthline portal, with a page at \`/${name}\`. \`src/remote.ts\` declares its routes and
navigation, and \`src/features/\` holds its pages.

\`\`\`sh
${manager} install
${manager} run dev     # prints a link that shows it in the running portal, with hot reload
${manager} test
${manager} run lint
${manager} run types
${manager} run build
\`\`\`

## Releasing

Get a publish token for \`${name}\` from the portal's release console. Raise the version in \`package.json\` for
each release, since a published version never changes.

\`\`\`sh
export HEARTHLINE_URL=http://127.0.0.1:3000
export HEARTHLINE_TOKEN=...
${exec} hearthline-remote publish    # builds and uploads; nobody gets it yet
${exec} hearthline-remote promote    # puts it live
${exec} hearthline-remote rollback   # goes back to the version before
${exec} hearthline-remote --help
\`\`\`
${inWorkspace ? '' : VENDOR}`;
}
