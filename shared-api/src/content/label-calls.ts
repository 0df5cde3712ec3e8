import * as v from 'valibot';
import { defineCall } from '../call';
import { id, optionalText, requiredText } from '../fields';

export const MAX_LABELS = 20;
export const TOO_MANY_LABELS = 'A maximum of 20 labels can be associated';

export const Label = v.object({ EntityLabelId: v.number(), Name: v.string() });
export type Label = v.InferOutput<typeof Label>;

const NewLabel = v.object({
  Name: requiredText('Label name is required', 100, 'Label name must not exceed 100 characters'),
});
const params = v.object({ id: id('id') });

export const listLabels = defineCall({
  method: 'GET',
  path: '/api/v2/entitylabel',
  summary: "The account's labels, by name.",
  query: v.object({ filterLabel: optionalText('filterLabel', 100) }),
  response: v.array(Label),
});

export const createLabels = defineCall({
  method: 'POST',
  path: '/api/v2/entitylabel',
  summary: 'Add labels. No two may have the same name, whatever its case.',
  body: v.pipe(
    v.array(NewLabel, 'The body must be an array of labels'),
    v.nonEmpty('The body must hold at least one label'),
    v.maxLength(100, 'The body must hold at most 100 labels'),
  ),
  response: v.array(Label),
});

export const renameLabel = defineCall({
  method: 'PUT',
  path: '/api/v2/entitylabel/:id',
  summary: 'Rename a label wherever it is used.',
  params,
  body: NewLabel,
  response: Label,
});

export const deleteLabel = defineCall({
  method: 'DELETE',
  path: '/api/v2/entitylabel/:id',
  summary: 'Delete a label and take it off everything that has it.',
  params,
});
