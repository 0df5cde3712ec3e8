import { ADD_PATIENTS } from '@hearthline/shared-api/followup';
import { useGate } from '@hearthline/shared-auth';
import {
  Box,
  Button,
  EmptyState,
  Flex,
  Grid,
  LoadError,
  Page,
  Paginator,
  Skeleton,
  Stack,
  useBreakpointValue,
} from '@hearthline/shared-ui';
import { ChartColumn, Plus, Upload } from 'lucide-react';
import { Link } from 'react-router-dom';
import { patientPath } from '../../patient-paths';
import { ChoiceRow } from '../../choice-row';
import { FilterBar } from './filter-bar';
import { PatientLine } from './patient-line';
import { PatientPane } from './patient-pane';
import { SortBar } from './sort-bar';
import { usePatientList } from './use-patient-list';

const NEW_PATIENT = '/dischargedpatients/new';

export default function PatientsPage() {
  const list = usePatientList();
  const { load, patients, chosen, filter } = list;
  const mayAdd = useGate(ADD_PATIENTS);
  const hasPane = useBreakpointValue({ base: false, lg: true }, { ssr: false });
  // A filter that is refused leaves the bar in place, to be mended.
  const refusal = load.error?.status === 400 ? load.error : undefined;

  const nextStep = filter ? (
    <Button variant="outline" onClick={() => list.setFilter()}>
      Show all patients
    </Button>
  ) : (
    mayAdd && (
      <Button asChild variant="outline">
        <Link to={NEW_PATIENT}>Add the first patient</Link>
      </Button>
    )
  );

  return (
    <Page
      title="Activities & Status"
      purpose="Discharged patients, and where their follow-up stands."
      load={refusal ? undefined : load}
      actions={
        <>
          <Button asChild variant="outline">
            <Link to="/dischargedpatients-dashboard">
              <ChartColumn aria-hidden /> Dashboard
            </Link>
          </Button>
          {mayAdd && (
            <>
              <Button asChild variant="outline">
                <Link to="/dischargedpatients/import">
                  <Upload aria-hidden /> Import
                </Link>
              </Button>
              <Button asChild>
                <Link to={NEW_PATIENT}>
                  <Plus aria-hidden /> Add New Patient
                </Link>
              </Button>
            </>
          )}
        </>
      }
    >
      <Flex gapX="6" gapY="3" wrap="wrap" align="flex-end">
        <FilterBar applied={filter} onApply={list.setFilter} />
        <SortBar field={list.sortField} direction={list.sortDirection} onSort={list.setSort} />
      </Flex>
      <Grid
        templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' }}
        gap="5"
        alignItems="start"
      >
        <Box
          layerStyle="surface"
          overflow="hidden"
          gridColumn={patients?.length === 0 || refusal ? '1 / -1' : undefined}
        >
          <Box h={{ lg: '605px' }} overflowY="auto" aria-busy={load.isLoading}>
            {refusal && <LoadError error={refusal} onRetry={load.mutate} />}
            {!patients && !refusal && (
              <Stack p="4" gap="3">
                {[1, 2, 3, 4, 5, 6].map((row) => (
                  <Skeleton key={row} h="16" />
                ))}
              </Stack>
            )}
            {patients?.length === 0 && <EmptyState title="No Patient Records Found." action={nextStep} />}
            <ul aria-label="Patients">
              {patients?.map((patient) => {
                const id = patient.DischargePatientId;
                return (
                  <ChoiceRow
                    key={id}
                    isChosen={patient === chosen}
                    onChoose={() => list.choose(id)}
                    to={hasPane ? undefined : patientPath(id)}
                  >
                    <PatientLine patient={patient} sort={list.sortField} />
                  </ChoiceRow>
                );
              })}
            </ul>
          </Box>
          {load.data && chosen && (
            <Box px="4" py="2" borderTopWidth={{ lg: '1px' }}>
              <Paginator pagination={load.data.Pagination} delta={1} onPage={list.setPage} />
            </Box>
          )}
        </Box>
        {hasPane && chosen && <PatientPane patient={chosen} />}
      </Grid>
    </Page>
  );
}
