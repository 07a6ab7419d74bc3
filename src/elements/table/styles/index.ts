import { controlStyles } from './controls.js';
import { frameStyles } from './frame.js';
import { scoreboardStyles } from './scoreboard.js';
import { sheetStyles } from './sheets.js';
import { themeStyles } from './themes.js';

export const tableStyles = [themeStyles, controlStyles, frameStyles, scoreboardStyles, sheetStyles];
