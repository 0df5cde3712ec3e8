import { Navigate, useParams } from 'react-router-dom';

export default function OlderEditPage() {
  const { id = '' } = useParams();
  return <Navigate to={`/events/${encodeURIComponent(id)}/edit`} replace />;
}
