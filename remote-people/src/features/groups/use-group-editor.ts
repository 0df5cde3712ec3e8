import {
  createGroup,
  getGroupMembers,
  getProfile,
  getProfilesByIds,
  type Group,
  GROUP_TYPE,
  GroupInput,
  listGroups,
  listProfileIds,
  updateGroup,
} from '@hearthline/shared-api/people';
import { useApi } from '@hearthline/shared-auth';
import { toast, useSchemaForm, useWrite } from '@hearthline/shared-ui';
import { useEffect, useEffectEvent, useState } from 'react';

/** A group as it was when the editor opened, or else where a new one goes. */
export interface Editing {
  group?: Group;
  parentId?: number;
}

const valuesOf = ({ group, parentId }: Editing) => ({
  Name: group?.Name ?? '',
  Description: group?.Description ?? '',
  GroupType: String(group?.GroupType ?? GROUP_TYPE.madeByStaff),
  ParentGroupID: String(group?.ParentGroupID ?? parentId ?? 0),
  CaremergeCategoryId: String(group?.CaremergeCategoryId ?? 0),
});

/** Ticks are kept apart from the stored members, so that they can be laid over a colleague's newer copy. */
export function useGroupEditor({ group, parentId }: Editing, onSaved: (id: number) => void) {
  const form = useSchemaForm(GroupInput, valuesOf({ group, parentId }));
  const write = useWrite({
    form,
    refresh: [listGroups, getGroupMembers, listProfileIds, getProfilesByIds, getProfile],
    handles: ['stale'],
  });
  const { dirtyFields, isDirty } = form.formState;
  const members = useApi(getGroupMembers, group ? { params: { id: group.Id } } : null);
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [wasStale, setWasStale] = useState(false);

  const takeNewerCopy = useEffectEvent(() =>
    form.reset(valuesOf({ group, parentId }), { keepDirtyValues: Object.keys(dirtyFields).length > 0 }),
  );
  useEffect(() => takeNewerCopy(), [group?.Version]);

  const stored = new Set(members.data?.CustomerProfileIds);
  const added = [...ticks.keys()].filter((id) => ticks.get(id) && !stored.has(id));
  const removed = [...ticks.keys()].filter((id) => !ticks.get(id) && stored.has(id));
  const checked = new Set([...[...stored].filter((id) => ticks.get(id) !== false), ...added]);
  const hasMemberChanges = added.length + removed.length > 0;

  async function save(input: GroupInput) {
    const body = { ...input, CustomerProfileIds: hasMemberChanges ? [...checked] : undefined };
    const { result: saved, failure } = await write.run((send) =>
      group
        ? send(updateGroup, {
            params: { id: group.Id },
            body: { ...body, Version: Math.min(group.Version, members.data?.Version ?? group.Version) },
          })
        : send(createGroup, { body }),
    );
    if (failure?.kind === 'stale') setWasStale(true);
    if (!saved) return;
    toast.success(group ? 'Group successfully updated' : 'Group successfully created');
    onSaved(saved.Id);
  }

  return {
    form,
    members,
    stored,
    checked,
    added,
    removed,
    wasStale,
    hasChanges: isDirty || hasMemberChanges,
    tick: (ids: string[], isOn: boolean) =>
      setTicks(new Map([...ticks, ...ids.map((id) => [id, isOn] as const)])),
    submit: form.handleSubmit(save),
  };
}
