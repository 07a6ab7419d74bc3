import { createMachine, type setup as xstateSetup } from 'xstate';

type Setup = typeof xstateSetup;

/**
 * XState's `setup`, for its typed names of guards and actions, with `createMachine` as its only method. The original
 * also hands out every built-in action, which puts 1 kB that no chart here uses into each page.
 */
export const setup = ((implementations: Parameters<typeof createMachine>[1]) => ({
  createMachine: (config: Parameters<typeof createMachine>[0]) => createMachine(config, implementations),
})) as unknown as Setup;
