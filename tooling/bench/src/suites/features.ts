import type { Suite } from '../stage.ts';
export const features: Suite = async () => [];
