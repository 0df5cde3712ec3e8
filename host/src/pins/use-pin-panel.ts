import { create } from 'zustand';

/** Outside React, since a phone's navigation closes as the panel opens. */
export const usePinPanel = create(() => ({ isOpen: false }));

export const setPinPanelOpen = (isOpen: boolean): void => usePinPanel.setState({ isOpen });
