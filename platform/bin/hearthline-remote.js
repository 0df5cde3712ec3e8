#!/usr/bin/env node
// In the workspace the tool runs from its sources. A packed platform has a bundle in this file's place.
import { register } from 'tsx/esm/api';

register();
await import('../src/cli/main.ts');
