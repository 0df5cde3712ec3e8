import {
  type Category,
  categoryIdOf,
  type Group,
  GROUP_TYPE,
  PSEUDO_CATEGORIES,
} from '@hearthline/shared-api/people';

/** A group, or a category with the groups under it. */
export interface TreeNode {
  key: string;
  label: string;
  group?: Group;
  children: TreeNode[];
}
export interface TreeRow extends TreeNode {
  level: number;
  parentKey?: string;
}

export const sizeOf = (group: Group) => group.ProfileCount + group.SubGroupProfileCount;
export const peopleCount = (count: number) =>
  `${count.toLocaleString('en-US')} ${count === 1 ? 'person' : 'people'}`;

/** The groups above this one, from the top down. */
export function ancestorsOf(group: Group, groups: Group[]): Group[] {
  const parent = groups.find(({ Id }) => Id === group.ParentGroupID);
  return parent ? [...ancestorsOf(parent, groups), parent] : [];
}

export function categoryNameOf(group: Group, categories: Category[]): string | undefined {
  return [...categories, ...PSEUDO_CATEGORIES].find((one) => one.CaremergeCategoryId === categoryIdOf(group))
    ?.CategoryName;
}

const leafOf = (group: Group): TreeNode => ({
  key: `group ${group.Id}`,
  label: group.Name,
  group,
  children: [],
});

/** By parent or, where categories are given, by category. A category with no groups is left out. */
export function treeOf(groups: Group[], categories?: Category[]): TreeNode[] {
  const under = (parentId: number | null): TreeNode[] =>
    groups
      .filter((group) => group.ParentGroupID === parentId)
      .map((group) => ({ ...leafOf(group), children: under(group.Id) }));
  if (!categories) return under(null);

  const builtIn = groups.filter(({ GroupType }) => GroupType === GROUP_TYPE.builtIn);
  const branches = [...categories, ...PSEUDO_CATEGORIES].map(({ CaremergeCategoryId: id, CategoryName }) => ({
    key: `category ${id}`,
    label: CategoryName,
    children: groups.filter((group) => !builtIn.includes(group) && categoryIdOf(group) === id).map(leafOf),
  }));
  return [...builtIn.map(leafOf), ...branches.filter(({ children }) => children.length > 0)];
}

const plain = (text: string) => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

/** Keeps each match, with what is above it and below it. */
export function searchTree(nodes: TreeNode[], search: string): TreeNode[] {
  return nodes.flatMap((node) => {
    if (plain(node.label).includes(plain(search))) return node;
    const children = searchTree(node.children, search);
    return children.length > 0 ? { ...node, children } : [];
  });
}

export function rowsOf(
  nodes: TreeNode[],
  closed: ReadonlySet<string>,
  level = 1,
  parentKey?: string,
): TreeRow[] {
  return nodes.flatMap((node) => [
    { ...node, level, parentKey },
    ...(closed.has(node.key) ? [] : rowsOf(node.children, closed, level + 1, node.key)),
  ]);
}
