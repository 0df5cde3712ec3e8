// In the workspace the compiler runs from its sources. A packed platform has a bundle in this file's place.
import { register } from 'tsx/esm/api';

register();
export const { buildProject, serveProject } = await import('../src/cli/compiler/index.ts');
