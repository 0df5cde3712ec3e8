import {
  ANY_STATE,
  SCHEDULE_STRATEGY_LABELS,
  TRANSITION_ACTIONS,
  USUAL_MEANINGS,
} from '@hearthline/shared-api/followup';
import {
  Box,
  Button,
  CheckboxField,
  Notice,
  Section,
  SelectField,
  SimpleGrid,
  Stack,
  TextField,
  useWatch,
} from '@hearthline/shared-ui';
import { blankPair, blankTransition, LEAST_TRANSITIONS, splitAtCommas } from './configuration-values';
import { Cell, RemoveRow, ROW_STYLE, RowsFooter, useRows } from './rows';
import type { TabProps } from './tab-props';
import { useStateChoices } from './use-state-choices';

const STRATEGIES = Object.entries(SCHEDULE_STRATEGY_LABELS).map(([value, label]) => ({ value, label }));

export function StatesTab({ form, isEditing }: TabProps) {
  const { control } = form;
  const states = splitAtCommas(useWatch({ control, name: 'States' }));
  const sides = [{ value: ANY_STATE, label: '* (any)' }, ...states.filter((state) => state !== ANY_STATE)];
  const orUsual = (usual: string) => [...new Set([...states, usual])];
  const choices = useStateChoices(form, isEditing);
  const transitions = useRows(form, 'Transitions');
  const forbidden = useRows(form, 'Forbidden');

  return (
    <Stack gap="5">
      <Section title="A patient’s way through the program">
        <Stack gap="4">
          <SelectField
            control={control}
            name="ScheduleStrategy"
            label="Schedule Strategy"
            options={STRATEGIES}
            placeholder="Choose…"
            hint="The day from which the schedule’s offsets count."
            required
          />
          <div onChange={choices.clear}>
            <TextField
              control={control}
              name="States"
              label="States"
              hint="Separate them with commas. A change here clears the choices below."
              required
            />
          </div>
          {choices.wereCleared && (
            <Notice status="warning" title="The start, the end and all transitions were cleared">
              Without an End transition, a change of status does not stop a patient’s calls.
              <Button display="flex" mt="2" size="sm" variant="outline" onClick={choices.restore}>
                Restore those that still apply
              </Button>
            </Notice>
          )}
          <SimpleGrid columns={{ base: 1, md: 2 }} gap="4">
            <SelectField
              control={control}
              name="StartState"
              label="Start State"
              options={states}
              placeholder="Choose…"
              hint="A new patient’s status."
              required
            />
            <SelectField
              control={control}
              name="EndState"
              label="End State"
              options={states}
              placeholder="Choose…"
              hint="The status of a patient who has finished."
              required
            />
            <SelectField
              control={control}
              name="DeceasedState"
              label="Deceased State"
              options={orUsual(USUAL_MEANINGS.DeceasedState)}
              placeholder="Choose…"
              hint="Records a death, which stops every call and message to that person."
            />
            <SelectField
              control={control}
              name="OptedOutState"
              label="Opted Out State"
              options={orUsual(USUAL_MEANINGS.OptedOutState)}
              placeholder="Choose…"
              hint="Staff are asked before such a patient gets new calls."
            />
          </SimpleGrid>
          <CheckboxField
            control={control}
            name="MovePatientToEndStateOnLastCall"
            label="Move To End State On Last Call"
            disabled={!isEditing}
            hint="Once the last call is over and nothing waits for review."
          />
        </Stack>
      </Section>
      <Section
        title="Transitions"
        description="What a change of status does. Enroll makes the schedule if the patient never had one, End cancels all upcoming calls, and Error refuses the change."
      >
        {transitions.rows.map(({ key }, at) => (
          <Box
            key={key}
            role="group"
            aria-label={`Transition ${at + 1}`}
            {...ROW_STYLE}
            gridTemplateColumns={{ md: '1fr 1fr 1fr auto' }}
          >
            <Cell label="Transition From" options={sides} {...transitions.cell(at, 'From')} />
            <Cell label="Transition To" options={sides} {...transitions.cell(at, 'To')} />
            <Cell label="Action" options={TRANSITION_ACTIONS} {...transitions.cell(at, 'Action')} />
            {isEditing && (
              <RemoveRow
                name={`transition ${at + 1}`}
                disabled={transitions.rows.length <= LEAST_TRANSITIONS}
                onClick={() => transitions.remove(at)}
              />
            )}
          </Box>
        ))}
        <RowsFooter
          error={transitions.error}
          isEditing={isEditing}
          label="Add Transition"
          onAdd={() => transitions.add(blankTransition())}
        />
      </Section>
      <Section title="Forbidden Transitions" description="Changes of status that staff cannot choose.">
        {forbidden.rows.map(({ key }, at) => (
          <Box
            key={key}
            role="group"
            aria-label={`Forbidden transition ${at + 1}`}
            {...ROW_STYLE}
            gridTemplateColumns={{ md: '1fr 1fr auto' }}
          >
            <Cell label="Transition From" options={sides} {...forbidden.cell(at, 'From')} />
            <Cell label="Transition To" options={sides} {...forbidden.cell(at, 'To')} />
            {isEditing && (
              <RemoveRow
                name={`forbidden transition ${at + 1}`}
                disabled={forbidden.rows.length === 1}
                onClick={() => forbidden.remove(at)}
              />
            )}
          </Box>
        ))}
        <RowsFooter
          error={forbidden.error}
          isEditing={isEditing}
          label="Add Forbidden Transition"
          onAdd={() => forbidden.add(blankPair())}
        />
      </Section>
    </Stack>
  );
}
