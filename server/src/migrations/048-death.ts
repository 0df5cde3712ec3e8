export default /* sql */ `
-- What a death replaced, so that taking it back does not undo a move-out.
alter table profile
  add reason_before_death text,
  add archived_before_death timestamptz,
  add check ((reason_before_death is null) = (archived_before_death is null)),
  add check (reason_before_death is null or archive_reason is not distinct from 'Deceased');

alter table patient
  add status_before_death text,
  -- The death was told through a patient's status, not on the roster.
  add reported_death boolean not null default false;

-- A state gets a meaning only if its name is plain. "Expired" may be said of a program too.
update follow_up_programme set settings = jsonb_set(settings, '{StatusConfiguration}',
  settings -> 'StatusConfiguration' || (
    select jsonb_build_object(
      'DeceasedState', coalesce((array_agg(state order by at) filter (where state ~* '^(deceased|died|dead|death|passed away)$'))[1], 'Deceased'),
      'OptedOutState', coalesce((array_agg(state order by at) filter (where state ~* '^opt(ed)?[ -]?out$'))[1], 'Opted Out'))
    from jsonb_array_elements_text(settings #> '{StatusConfiguration,States}') with ordinality states (state, at)
  ));

create temporary table dead_episode on commit drop as
with episode as (
  select patient.id, patient.account_id, profile_id, status, archive_reason, archived_at,
    settings #>> '{StatusConfiguration,DeceasedState}' as deceased_state,
    settings #>> '{StatusConfiguration,StartState}' as start_state
  from patient join follow_up_programme using (account_id)
  left join profile on profile.account_id = patient.account_id and profile.id = profile_id
)
select episode.*, last_change.at as changed_at, substring(last_change.detail from '^It was (.*)\\.$') as earlier_status
from episode left join lateral (
  select at, detail from patient_event where patient_id = episode.id and kind = 'Status' order by id desc limit 1
) last_change on true
where archive_reason = 'Deceased'
  or (account_id, profile_id) in (select account_id, profile_id from episode where status = deceased_state);

with recorded as (
  update profile set archive_reason = 'Deceased', archived_at = coalesce(died.at, clock_now()), version = version + 1,
    reason_before_death = archive_reason, archived_before_death = archived_at
  from (
    select account_id, profile_id, min(changed_at) as at from dead_episode where status = deceased_state group by 1, 2
  ) died
  where profile.account_id = died.account_id and id = profile_id and archive_reason is distinct from 'Deceased'
  returning profile.*
)
insert into audit_entry (account_id, user_name, address, action, subject, details)
select account_id, 'Hearthline', '', 'profile.archived', id,
  jsonb_build_object('name', first_name || ' ' || last_name, 'reason', 'Deceased')
from recorded where is_on_roster;

-- As when a death is recorded today, the relatives who have no other resident go with theirs.
with family as (
  select account_id, first_id as relative_id, second_id as resident_id from relationship
  union all select account_id, second_id, first_id from relationship
), bereaved as (
  select family.account_id, relative_id from family
  join profile resident on resident.account_id = family.account_id and resident.id = resident_id and user_type = 'Member'
  group by 1, 2 having bool_and(archived_at is not null)
    and bool_or((family.account_id, resident_id) in (select account_id, profile_id from dead_episode where archived_at is null))
), archived as (
  update profile set archive_reason = 'WithResident', archived_at = clock_now(), version = version + 1 from bereaved
  where profile.account_id = bereaved.account_id and id = relative_id and user_type = 'Family' and archived_at is null
  returning profile.*
)
insert into audit_entry (account_id, user_name, address, action, subject, details)
select account_id, 'Hearthline', '', 'profile.archived', id,
  jsonb_build_object('name', first_name || ' ' || last_name, 'reason', 'WithResident')
from archived;

update patient set status = deceased_state, version = version + 1,
  status_before_death = case when dead.status = deceased_state then coalesce(earlier_status, start_state) else dead.status end,
  reported_death = archive_reason is distinct from 'Deceased'
from dead_episode dead where dead.id = patient.id;

insert into patient_event (account_id, patient_id, kind, value, detail)
select account_id, id, 'Status', deceased_state, 'It was ' || status || '.' from dead_episode where status <> deceased_state;

-- The cause marks the calls that come back if the death is taken back.
update survey_call set problem = 'The patient has died.' from dead_episode dead
where patient_id = dead.id and telephony_status = 'Cancelled' and problem = 'The status was set to ' || deceased_state || '.';

-- A flag still waits for its review. What is queued for these calls is stopped by the last check before sending.
with cancelled as (
  update survey_call set telephony_status = 'Cancelled', problem = 'The patient has died.', version = version + 1,
    next_at = null, delivery_id = null,
    review_since = case when reasons && array['Flagged', 'CallBack', 'Text'] then review_since end,
    task_status = case when reasons && array['Flagged', 'CallBack', 'Text'] and review_since is not null then 'Incomplete' else 'Complete' end
  where patient_id in (select id from dead_episode) and telephony_status = 'Incomplete'
  returning *
)
insert into patient_event (account_id, patient_id, call_id, kind, detail)
select account_id, patient_id, id, 'Cancelled', problem from cancelled;

delete from open_question using delivery, survey_call
where delivery.id = open_question.delivery_id and survey_call.id = survey_call_id
  and patient_id in (select id from dead_episode);
`;
