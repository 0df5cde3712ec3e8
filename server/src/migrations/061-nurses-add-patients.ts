const FORMER_NURSE = `array['Calendar:Create', 'Calendar:Read', 'Calendar Announcement:Create', 'Inbox:Create',
  'Inbox:Read', 'Inbox:Update', 'Profiles:Read', 'Groups:Read', 'Templates:Read']`;

export default /* sql */ `
-- The Nurse preset now adds patients. Only those who hold exactly the former preset follow it.
update membership set permissions = permissions || array['Discharged Patients:Create', 'Discharged Patients:Read'],
  version = version + 1
where roles = array['DischargedPatients'] and permissions @> ${FORMER_NURSE} and permissions <@ ${FORMER_NURSE};
`;
