import type { Suite } from '../stage.ts';
export const cli: Suite = async () => [];
