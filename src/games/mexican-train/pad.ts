import type { GamePad } from 'pipworks/kit/rules';
import { trainPad, type TrainOptions } from 'pipworks/kit/trains';

export const pad: GamePad<TrainOptions> = { ...trainPad, ruleset: 'mexican-train', english: [] };
