export const patientPath = (id: number) => `/dischargedpatients/${id}`;
export const callPath = (patientId: number, callId: number) => `${patientPath(patientId)}/call/${callId}`;
