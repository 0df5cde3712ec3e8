import { type AnyNode, parse } from 'acorn';
import { full } from 'acorn-walk';
import { analyze } from 'eslint-scope';

/** In webpack's table of shared modules: the id by which a build requires one of ours, and its name. */
const SHARED_MODULE = /(\d+):\{fallback:(?:(?!shareKey:).){0,400}shareKey:"(@hearthline\/[\w/-]+)"/g;

function tryToParse(script: string) {
  try {
    return parse(script, { ecmaVersion: 'latest', ranges: true });
  } catch {
    return undefined;
  }
}

/** Finds `ui = require(100)`, and then each `ui.Name` in which `ui` is that variable and no other of its name. */
function* usesIn(script: string, modules: Map<string, string>): Generator<[module: string, name: string]> {
  const program = [...modules.keys()].some((id) => script.includes(`(${id})`)) && tryToParse(script);
  if (!program) return;
  const scopes = analyze(program as never, { ecmaVersion: 2022 });
  const references = new Map<unknown, unknown>(
    scopes.scopes.flatMap((scope) => scope.references.map((one) => [one.identifier, one.resolved] as const)),
  );
  // webpack's `require` is the third parameter of a module's function.
  const requires = new Set<unknown>(
    scopes.globalScope?.childScopes.flatMap(({ block, set }) => {
      const third = 'params' in block ? block.params[2] : undefined;
      return third?.type === 'Identifier' ? [set.get(third.name)] : [];
    }),
  );
  function moduleOf(node: AnyNode | null | undefined): string | undefined {
    if (node?.type !== 'CallExpression' || !requires.has(references.get(node.callee))) return undefined;
    const [id] = node.arguments;
    return id?.type === 'Literal' ? modules.get(String(id.value)) : undefined;
  }

  const variables = new Map<unknown, string>();
  const members: { object: AnyNode; name: string }[] = [];
  full(program, (node) => {
    const module = node.type === 'VariableDeclarator' && moduleOf(node.init);
    if (module && references.get(node.id)) variables.set(references.get(node.id), module);
    if (node.type === 'MemberExpression' && !node.computed && node.property.type === 'Identifier')
      members.push({ object: node.object, name: node.property.name });
  });
  for (const { object, name } of members) {
    const module = variables.get(references.get(object)) ?? moduleOf(object);
    if (module) yield [module, name];
  }
}

/**
 * What a remote takes from our shared modules, for a build whose manifest does not say. The minifier cannot
 * rename what another bundle exports, so each name stands in the scripts as it was imported.
 */
export function importsInScripts(entry: string, scripts: string[]): Record<string, string[]> {
  const modules = new Map([...entry.matchAll(SHARED_MODULE)].map(([, id = '', module = '']) => [id, module]));
  const uses = scripts.flatMap((script) => [...usesIn(script, modules)]);
  return Object.fromEntries(
    [...modules.values()].map((module) => {
      const names = uses.flatMap(([from, name]) => (from === module ? [name] : []));
      return [module, [...new Set(names)].sort()];
    }),
  );
}
