import { Button, Dialog, DialogButtons, Notice, Stack, Text } from '@hearthline/shared-ui';
import { Mic, Square } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { toWav } from './to-wav';

const MAX_SECONDS = 300;

const PROBLEMS: Record<string, string> = {
  NotAllowedError: 'The browser may not use the microphone. Allow it for this site, then try again.',
  NotFoundError: 'No microphone was found on this device.',
  NotReadableError: 'The microphone is in use by another program.',
  EncodingError: 'Nothing was recorded. Try again.',
};

type OnRecorded = (wav: Blob) => void;

export function Microphone({ disabled, onRecorded }: { disabled?: boolean; onRecorded: OnRecorded }) {
  const [isOpen, setOpen] = useState(false);
  // Browsers offer a microphone only over HTTPS.
  if (!('mediaDevices' in navigator)) return null;
  return (
    <>
      <Button size="sm" variant="outline" disabled={disabled} onClick={() => setOpen(true)}>
        <Mic aria-hidden /> Use microphone
      </Button>
      {isOpen && <MicrophoneDialog onRecorded={onRecorded} onClose={() => setOpen(false)} />}
    </>
  );
}

function MicrophoneDialog({ onRecorded, onClose }: { onRecorded: OnRecorded; onClose: () => void }) {
  const recorder = useRef<MediaRecorder>(undefined);
  const [seconds, setSeconds] = useState<number>();
  const [problem, setProblem] = useState<string>();
  const finish = useEffectEvent((wav: Blob) => {
    onRecorded(wav);
    onClose();
  });

  useEffect(() => {
    let isWanted = true;
    let stream: MediaStream | undefined;
    let timer: ReturnType<typeof setInterval> | undefined;
    function release() {
      clearInterval(timer);
      for (const track of stream?.getTracks() ?? []) track.stop();
    }
    async function record() {
      stream = await navigator.mediaDevices.getUserMedia({ audio: { channelCount: 1 } });
      if (!isWanted) return;
      const running = (recorder.current = new MediaRecorder(stream));
      const recorded = new Promise<Blob>(
        (resolve) => (running.ondataavailable = ({ data }) => resolve(data)),
      );
      const start = performance.now();
      running.start();
      setSeconds(0);
      timer = setInterval(() => {
        const passed = Math.floor((performance.now() - start) / 1000);
        setSeconds(passed);
        if (passed >= MAX_SECONDS) running.stop();
      }, 250);
      const wav = await toWav(await recorded);
      if (isWanted) finish(wav);
    }
    void record()
      .catch(({ name }: Error) => isWanted && setProblem(PROBLEMS[name] ?? 'This browser could not record.'))
      .finally(release);
    return () => {
      isWanted = false;
      release();
    };
  }, []);

  return (
    <Dialog
      open
      size="sm"
      title="Record with the microphone"
      onClose={onClose}
      footer={
        <DialogButtons
          onCancel={onClose}
          disabled={seconds === undefined || Boolean(problem)}
          onClick={() => recorder.current?.stop()}
        >
          <Square aria-hidden /> Stop and keep
        </DialogButtons>
      }
    >
      {problem ? (
        <Notice status="error">{problem}</Notice>
      ) : (
        <Stack align="center" gap="1" py="4">
          <Text role="timer" textStyle="4xl" fontWeight="semibold" fontVariantNumeric="tabular-nums">
            {Math.floor((seconds ?? 0) / 60)}:{String((seconds ?? 0) % 60).padStart(2, '0')}
          </Text>
          <Text role="status" color="fg.muted">
            {seconds === undefined
              ? 'Waiting for the microphone…'
              : 'Recording. Speak now, for up to 5 minutes.'}
          </Text>
        </Stack>
      )}
    </Dialog>
  );
}
