import { deleteQuestion, flaggedBy, MAX_QUESTIONS, type QuestionItem } from '@hearthline/shared-api/followup';
import {
  Box,
  Button,
  Checkbox,
  Flex,
  HStack,
  IconButton,
  Section,
  Text,
  VisuallyHidden,
} from '@hearthline/shared-ui';
import { Flag, FlagOff, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ReorderableRows } from '../../reordering/reorderable-rows';
import { useDeleteEach } from './use-delete-each';
import { VoiceWords } from './voice-words';

const HEADERS = ['Order', 'Voice Content', 'SMS Content', 'Answers', 'Actions'];
const ROW = {
  display: 'grid',
  gridTemplateColumns: { base: '1fr auto', lg: '9.5rem 1fr 1fr 8.5rem 4.5rem' },
  columnGap: '4',
  rowGap: '2',
  alignItems: 'center',
  py: '3',
  textStyle: 'sm',
};

function Words({ label, children }: { label: string; children: ReactNode }) {
  return (
    <Box
      role="cell"
      lgDown={{ gridColumn: '1 / -1', order: 1 }}
      whiteSpace="pre-line"
      overflowWrap="anywhere"
    >
      <Text hideFrom="lg" textStyle="xs" color="fg.muted" aria-hidden>
        {label}
      </Text>
      {children}
    </Box>
  );
}

function Answers({ question }: { question: QuestionItem }) {
  const flagged = flaggedBy(question.SurveyContentResponsePattern, question.ResponseType) ?? [];
  const Icon = flagged.length > 0 ? Flag : FlagOff;
  return (
    <>
      {question.ResponseType === 'Binary' ? 'Yes or No' : 'Rating, 1 to 5'}
      <HStack gap="1" textStyle="xs" color={flagged.length > 0 ? 'orange.fg' : 'fg.muted'}>
        <Icon size={14} aria-hidden /> {flagged.length > 0 ? `Flags ${flagged.join(', ')}` : 'Never flags'}
      </HStack>
    </>
  );
}

interface QuestionsCardProps {
  listId: number;
  questions: QuestionItem[];
  isSavingOrder: boolean;
  onReorder: (questions: QuestionItem[]) => void;
  onAdd: () => void;
  onEdit: (question: QuestionItem) => void;
  refresh: () => Promise<unknown>;
}

export function QuestionsCard(props: QuestionsCardProps) {
  const { listId, questions, isSavingOrder, onReorder, onAdd, onEdit, refresh } = props;
  const { selected, select, isDeleting, deleteEach } = useDeleteEach({
    remove: (contentId, send) => send(deleteQuestion, { params: { id: listId, contentId } }),
    refresh,
    success: 'Survey Question List Question(s) successfully deleted',
  });
  const chosen = questions
    .map(({ SurveyQuestionContentId: id }) => id)
    .filter((id) => selected.has(String(id)));
  const choose = (id: number, isChosen: boolean) =>
    select(new Set((isChosen ? [...chosen, id] : chosen.filter((other) => other !== id)).map(String)));

  return (
    <Section
      title="Questions"
      description="Asked in this order. Drag a question by its grip, or use its arrows."
      actions={
        <Flex gap="2" wrap="wrap">
          {chosen.length > 0 && (
            <Button
              size="sm"
              variant="outline"
              loading={isDeleting}
              onClick={() =>
                deleteEach(chosen, `${chosen.length} selected question${chosen.length === 1 ? '' : 's'}`)
              }
            >
              <Trash2 aria-hidden /> Delete {chosen.length} selected
            </Button>
          )}
          <Button size="sm" colorPalette="brand" disabled={questions.length >= MAX_QUESTIONS} onClick={onAdd}>
            <Plus aria-hidden /> Add Question
          </Button>
        </Flex>
      }
    >
      <div role="table" aria-label="Questions" aria-busy={isSavingOrder}>
        <Box role="row" {...ROW} pt="0" pb="2" color="fg.muted" fontWeight="medium" lgDown={{ srOnly: true }}>
          {HEADERS.map((header) => (
            <div key={header} role="columnheader">
              {header === 'Actions' ? <VisuallyHidden>{header}</VisuallyHidden> : header}
            </div>
          ))}
        </Box>
        <ReorderableRows
          role="rowgroup"
          rows={questions}
          rowKey={({ SurveyQuestionContentId }) => SurveyQuestionContentId}
          nameOf={(_, at) => `question ${at + 1}`}
          onReorder={onReorder}
          rowStyle={{ ...ROW, borderTopWidth: '1px' }}
        >
          {(question, at, controls) => {
            const { SurveyQuestionContentId: id } = question;
            return (
              <>
                <Flex role="cell" align="center" gap="1">
                  <Checkbox
                    minW="12"
                    checked={chosen.includes(id)}
                    onChange={(isChosen) => choose(id, isChosen)}
                  >
                    <VisuallyHidden>Select question</VisuallyHidden> {at + 1}
                  </Checkbox>
                  {controls}
                </Flex>
                <Words label="Voice Content">
                  <VoiceWords item={question} />
                </Words>
                <Words label="SMS Content">{question.SMSContent}</Words>
                <Words label="Answers">
                  <Answers question={question} />
                </Words>
                <Flex role="cell" justify="end">
                  <IconButton
                    size="sm"
                    variant="ghost"
                    aria-label={`Edit question ${at + 1}`}
                    onClick={() => onEdit(question)}
                  >
                    <Pencil aria-hidden />
                  </IconButton>
                  <IconButton
                    size="sm"
                    variant="ghost"
                    aria-label={`Delete question ${at + 1}`}
                    disabled={questions.length === 1}
                    onClick={() => deleteEach([id], `“${question.SMSContent}”`)}
                  >
                    <Trash2 aria-hidden />
                  </IconButton>
                </Flex>
              </>
            );
          }}
        </ReorderableRows>
      </div>
    </Section>
  );
}
