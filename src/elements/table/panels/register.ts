import { define } from '../../define.js';
import { HintList } from '../hints/hint-list.js';
import { hintStyles } from '../hints/styles.js';
import { GameResult } from './game-result.js';
import { HowToPlay } from './how-to-play.js';
import { MoveLog } from './move-log.js';
import { resultStyles } from './result-styles.js';
import { shareStyles } from './share-styles.js';
import { sheetStyles } from './sheet-styles.js';

export { panels as english } from '../../../locales/en/panels.js';
export { HintController } from '../hints/hint-controller.js';
export { ReviewController } from '../review/review-controller.js';
export { loadSettings } from '../settings/load-settings.js';
export { StateProvider } from '../state/state-provider.js';
export { wholeGuide } from './plain-guide.js';
export { sheetFor } from './sheets.js';
export { renderSum } from './sum.js';

export const styles = [sheetStyles, resultStyles, shareStyles, hintStyles];

define('pipworks-help', HowToPlay);
define('pipworks-hint', HintList);
define('pipworks-log', MoveLog);
define('pipworks-result', GameResult);
