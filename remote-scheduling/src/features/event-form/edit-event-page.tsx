import { useParams } from 'react-router-dom';
import { EditEvent } from './edit-event';

export default function EditEventPage() {
  const { id = '' } = useParams();
  return <EditEvent id={id} kind="Announcements" />;
}
